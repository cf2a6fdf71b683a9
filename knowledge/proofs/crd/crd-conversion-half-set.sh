crd | sed 's/scope:/conversion: {strategy: Webhook}, &/' > m.yaml
fails "$APPLY"
follow "If the release uses a conversion webhook" "sed -i \"s|Webhook|&, webhook: {clientConfig: {url: '$WEBHOOK'}, conversionReviewVersions: [v1]}|\" m.yaml"
cured
