optional: true
needs: [circle, bank, boards, calendar, pets]
