format  = 1
sources = ["hashicorp/aws"]

relation "wrong-identifier" {
  resources = ["aws_api_gateway_rest_api", "aws_api_gateway_rest_api_policy"]
  paths     = ["policy"]
  when      = { policy = "(?s).*\"execute-api:/.*" }
  why       = "API Gateway expands the short form `execute-api:/` to an ARN that holds the API's id."
  advice    = "build the resource from the API's `execution_arn`, in an `aws_api_gateway_rest_api_policy`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/15602"
}

relation "wrong-identifier" {
  resources = ["aws_api_gateway_rest_api_policy", "aws_api_gateway_rest_api"]
  paths     = ["policy"]
  why       = "The policy document uses the short form `execute-api:/`, which API Gateway reads back as a full ARN."
  advice    = "build the resource from the API's `execution_arn`, in an `aws_api_gateway_rest_api_policy`"
  known     = "read"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/issues/15602"

  other {
    resources = ["data.aws_iam_policy_document"]
    has       = { "statement[*].resources[*]" = "execute-api:/.*" }
    named_in  = "policy"
  }
}

relation "two-owners" {
  resources = ["aws_api_gateway_account"]
  paths     = ["cloudwatch_role_arn"]
  why       = "API Gateway has one logging role for each account and region."
  advice    = "declare `aws_api_gateway_account` once"
  known     = "run"
  evidence  = "https://github.com/hashicorp/terraform-provider-aws/blob/1c6c26318f8e02be2709c3d8e85ab63d25fc6c2f/internal/service/apigateway/account.go"

  other {
    resources = ["aws_api_gateway_account"]
    same      = ["region"]
    differs   = ["cloudwatch_role_arn"]
  }
}
