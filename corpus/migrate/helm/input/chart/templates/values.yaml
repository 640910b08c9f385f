apiVersion: v1
kind: ConfigMap
metadata:
  name: web
data:
  values: {{ toJson .Values | quote }}
