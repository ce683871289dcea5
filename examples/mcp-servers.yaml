# Belay calls these tools without asking anyone, so list only tools that read.
servers:
  grafana:
    url: http://mcp-grafana.monitoring:8000/mcp
    headers: { Authorization: "Bearer ${GRAFANA_TOKEN}" }
    tools: [list_datasources, query_loki_logs]
    channels: ["slack:C0123"]
  pagerduty:
    command: [uvx, pagerduty-mcp]
    env: { PAGERDUTY_USER_API_KEY: "${PAGERDUTY_KEY}" }
    tools: [list_incidents, list_oncalls]
    channels: ["*"]
    timeout_seconds: 30
