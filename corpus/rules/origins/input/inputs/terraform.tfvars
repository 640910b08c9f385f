from_file = "6h"
secret    = "7h" # CANARY
