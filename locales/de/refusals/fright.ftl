# The reasons that only this game gives.

NO_WILL = { $name } hat keinen Willen. Die Spielleitung trägt ihn mit „{ verb-horror-set-will }“ ein.
