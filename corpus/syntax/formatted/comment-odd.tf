/* a */ resource "terraform_data" "a" /* d */ { /* e */
  /* f */ input /* g */ = /* h */ 1 /* i */ // j
/* k */ } /* l */                           # m
