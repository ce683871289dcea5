apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  namespace: prod
spec:
  replicas: 2
  selector:
    matchLabels:
      app: search
  template:
    metadata:
      labels:
        app: search
    spec:
      containers:
        - name: app
          image: shop/search:5.2.0
          resources:
            limits:
              memory: 512Mi
