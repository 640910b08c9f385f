variable "opened" { type = any }
variable "ordered" { type = list(string) }
variable "narrowed" { type = map(number) }
variable "renewed" {
  type    = any
  default = 2
}
