# Arguments that hold a JSON document, and that the provider's table does not mark as such. They were found in the
# provider's source, or only the service parses them.
format  = 1
sources = ["hashicorp/aws"]

json_arguments = {
  aws_batch_job_definition = ["container_properties", "ecs_properties", "node_properties"]
  aws_bedrockagent_flow = [
    "definition[*].node[*].configuration[*].prompt[*].source_configuration[*].inline[*].additional_model_request_fields",
    "definition[*].node[*].configuration[*].prompt[*].source_configuration[*].inline[*].template_configuration[*].chat[*].tool_configuration[*].tool[*].tool_spec[*].input_schema[*].json",
  ]
  aws_bedrockagent_prompt                   = ["variant[*].template_configuration[*].chat[*].tool_configuration[*].tool[*].tool_spec[*].input_schema[*].json"]
  aws_cloudwatch_event_target               = ["input"]
  aws_controltower_control                  = ["parameters[*].value"]
  aws_ecs_service                           = ["deployment_configuration[*].lifecycle_hook[*].hook_details"]
  aws_ecs_task_definition                   = ["container_definitions"]
  aws_notifications_event_rule              = ["event_pattern"]
  aws_odb_network                           = ["kms_policy_document", "s3_policy_document", "sts_policy_document"]
  aws_opensearchserverless_access_policy    = ["policy"]
  aws_opensearchserverless_lifecycle_policy = ["policy"]
  aws_opensearchserverless_security_policy  = ["policy"]
  aws_rolesanywhere_profile                 = ["session_policy"]
  aws_sagemaker_pipeline                    = ["pipeline_definition"]
  aws_sfn_state_machine                     = ["definition"]
}
