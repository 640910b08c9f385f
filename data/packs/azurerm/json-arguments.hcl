# Arguments that hold a JSON document, and that the provider's table does not mark as such. They were found in the
# provider's source, or only the service parses them.
format  = 1
sources = ["hashicorp/azurerm"]

json_arguments = {
  azurerm_api_management_api_operation = [
    "request[*].query_parameter[*].example[*].value",
    "request[*].representation[*].form_parameter[*].example[*].value",
    "response[*].header[*].example[*].value",
    "response[*].representation[*].example[*].value",
    "response[*].representation[*].form_parameter[*].example[*].value",
    "template_parameter[*].example[*].value",
  ]
  azurerm_api_management_api_schema                   = ["value"]
  azurerm_data_factory_custom_dataset                 = ["type_properties_json"]
  azurerm_data_factory_linked_custom_service          = ["type_properties_json"]
  azurerm_healthcare_medtech_service                  = ["device_mapping_json"]
  azurerm_healthcare_medtech_service_fhir_destination = ["destination_fhir_mapping_json"]
  azurerm_synapse_linked_service                      = ["type_properties_json"]
}
