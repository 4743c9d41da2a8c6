### Will rolls and fright checks.

fright-nerve = Nerven
