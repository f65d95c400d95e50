# The spell does not name a holder whom the caster cannot see.
rolls are 4
Ann: become mage 30
Bob: become mage 30
Bob: north
Bob: get dagger
Bob: south
Ann: cast 'locate object' dagger
Ann sees: A dagger: with Bob
Bob: cast invisibility
Ann: cast 'locate object' dagger
Ann sees: A dagger: with someone
