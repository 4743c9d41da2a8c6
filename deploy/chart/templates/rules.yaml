{{ include "service" (list $ "rules" (include "rulesKeyVariable" $) dict) }}
