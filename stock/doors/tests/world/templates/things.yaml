items:
  brass_key: {name: a brass key}
