# The nearest file stands alone.
select = ["impure-value"]
