# The inside of the bathing machine in templates/fixtures.yaml.
name: The Bathing Machine
open: false
scripted: true
rooms:
  inside:
    name: In the Bathing Machine
    description: >
      There is a bench, a hook, and a knothole through which you can
      '{send}look out{/}'. When you have had enough of the seaside,
      '{send}leave{/}'.
    attributes: {indoors: true}
