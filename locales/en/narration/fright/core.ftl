track-health = Health
wounded = { $who } loses { $wounds } health.
healed = { $who } regains { $wounds } health.
will-influences = other influences
