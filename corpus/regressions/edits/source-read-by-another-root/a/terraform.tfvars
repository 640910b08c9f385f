ttl = "12h"
