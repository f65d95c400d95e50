optional: true
needs: [abilities, dg]
