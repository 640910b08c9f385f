from_file = "21600"
secret    = "7h" # CANARY
