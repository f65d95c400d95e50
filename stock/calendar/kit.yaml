optional: true
