inputs = {
  text = values.text
}
