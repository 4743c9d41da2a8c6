apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: cgroupfs
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
clusterDomain: cluster.local
clusterDNS: [10.77.0.2]
resolvConf: ""
authentication:
  x509: { clientCAFile: /node/ca.crt }
  webhook: { enabled: false }
authorization: { mode: AlwaysAllow }
