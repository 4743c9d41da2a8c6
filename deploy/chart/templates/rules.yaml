{{ include "service" (list $ "rules" "" dict) }}
