optional: true
needs: [dg]
