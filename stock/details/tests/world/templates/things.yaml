items:
  permit: {name: a permit, attributes: {keep: true, details: {seal: A wax heron.}}}
