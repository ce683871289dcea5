# Most messages were checked against those of containernetworking/cni and its plugins, containerd, Cilium, Flannel and amazon-vpc-cni-k8s.
- id: cni-br-netfilter-missing
  class: network
  pattern: "Failed to check br_netfilter|/proc/sys/net/bridge/bridge-nf-call-iptables(?:: no such file| does not exist)"
  cause: The kernel module br_netfilter is not loaded on {node|the node}, so bridged pod traffic cannot pass through iptables.
  fix: Run `modprobe br_netfilter`, list the module in /etc/modules-load.d, and set the sysctl net.bridge.bridge-nf-call-iptables to 1.
  matches:
    - "Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory"
  ignores:
    - net.bridge.bridge-nf-call-iptables = 1

- id: cni-version-mismatch
  class: network
  pattern: incompatible CNI versions|plugin \S{1,40} does not support config version
  cause: The cniVersion in the node's CNI configuration is one that the installed plugin binaries do not support.
  fix: Upgrade the plugins in /opt/cni/bin, or set cniVersion in /etc/cni/net.d to a version that the message lists.
  matches:
    - 'plugin type="bridge" failed (add): incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]'
  ignores:
    - "CNI versions supported: 0.4.0, 1.0.0"

- id: multus-network-missing
  class: config
  pattern: cannot find a network-attachment-definition \((?<name>[^)]{1,253})\)
  cause: Multus cannot find the NetworkAttachmentDefinition {name} that the pod asks for.
  fix: Create it in the pod's namespace, or write it as namespace/name in the annotation k8s.v1.cni.cncf.io/networks.
  matches:
    - "error loading k8s delegates: cannot find a network-attachment-definition (macvlan) in namespace (shop)"
  ignores:
    - Add eth0 [10.0.0.5/24] from macvlan

- id: ovn-port-not-ready
  class: network
  pattern: "timed out waiting for OVS port binding|failed to get pod annotation: timed out waiting for annotations"
  cause: OVN-Kubernetes did not set up the pod's logical port in time. Its controller on the node is overloaded or has lost its connection to the OVN databases.
  fix: Read the logs of the ovnkube-node pod on {node|the node}, including its ovn-controller container, and restart that pod if it is stuck.
  matches:
    - "failed to configure pod interface: timed out waiting for OVS port binding (ovn-installed) for 0a:58:0a:80:02:05"
  ignores:
    - OVS port binding done

- id: cni-node-without-pod-range
  class: network
  pattern: "status is now: CIDRNotAvailable|there are no remaining CIDRs left to allocate|required IPv[46] PodCIDR not available"
  cause: The node has no pod address range (podCIDR). The cluster's range is used up, or the controller manager does not hand out ranges.
  fix: Check --allocate-node-cidrs, --cluster-cidr and --node-cidr-mask-size on kube-controller-manager, and widen the range or remove unused nodes. The event does no harm if the CNI plugin uses its own IPAM.
  matches:
    - "Node node-1 status is now: CIDRNotAvailable"
    - level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available"
  ignores:
    - Set node PodCIDR

- id: cilium-policy-drop
  class: network
  pattern: 'drop \(Policy denied(?: by denylist)?\)|Policy denied(?: by denylist)? DROPPED'
  cause: Cilium drops the traffic because no network policy allows it, or a deny rule matches. Once a policy selects a pod, all else in that direction is denied by default.
  fix: Find the flow with `hubble observe --verdict DROPPED`, and allow that peer and port in the NetworkPolicy or CiliumNetworkPolicy. Remember DNS on port 53.
  matches:
    - xx drop (Policy denied) flow 0x0 to endpoint 12
  ignores:
    - policy-verdict:L3-L4 INGRESS ALLOWED

- id: calico-address-detection
  class: network
  pattern: Unable to auto-detect an IPv4 address|Calico node '[^']{1,253}' is already using the IPv4 address
  cause: Calico cannot find a unique address for the node. Its autodetection picks the wrong interface or none, or a removed node still holds the address.
  fix: Set IP_AUTODETECTION_METHOD on calico-node to kubernetes-internal-ip or to the right interface, and delete any stale Node object.
  matches:
    - "startup.go 730: Unable to auto-detect an IPv4 address using interface regexes [eth1]: no valid host interfaces found"
  ignores:
    - Using autodetected IPv4 address on interface eth0

- id: cni-plugin-killed
  class: network
  pattern: "netplugin failed with no error message: signal: killed"
  cause: The CNI plugin's process was killed before it answered. It usually hung until the runtime's timeout, or the node ran out of memory.
  fix: Check the memory and kernel log of {node|the node}, and that the node reaches the API server without an HTTP proxy in the way. Then restart the CNI pod there.
  matches:
    - 'plugin type="calico" failed (add): netplugin failed with no error message: signal: killed'
  ignores:
    - netplugin finished

- id: aws-cni-no-ip
  class: network
  pattern:
    - failed to assign an IP address to container
    - "(?:DataStore has|AssignPodIP(?:v4)?Address:) no available IP"
    - InsufficientFreeAddressesInSubnet|InsufficientCidrBlocks
  cause: The AWS VPC CNI has no free IP address for a new pod. The subnet is full, or the node has reached the number of addresses that its instance type allows.
  fix: Check the subnet's free addresses, and add a subnet or lower WARM_IP_TARGET on aws-node if few are left. If the subnet has room, use larger nodes or set ENABLE_PREFIX_DELEGATION to true.
  matches:
    - 'Failed to create pod sandbox: plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
    - "AssignPodIPv4Address: no available IP/Prefix addresses"
    - "InsufficientFreeAddressesInSubnet: The specified subnet does not have enough free addresses to satisfy the request."
    - "AssignPodIPAddress: no available IP/Prefix addresses"
    - "DataStore has no available IP/Prefix addresses"
  ignores:
    - assigned an IP address to container

- id: aws-cni-agent-down
  class: network
  pattern: Error received from AddNetwork gRPC call.{0,300}(?:connection refused|Unavailable)
  cause: The aws-node agent on {node|the node} does not answer, so new pods there get no network. This is normal for a short time after a node starts.
  fix: Read the log of the aws-node pod on that node. Check that its IAM role has AmazonEKS_CNI_Policy and that kube-proxy runs there.
  matches:
    - "add cmd: Error received from AddNetwork gRPC call: rpc error: code = Unavailable desc = connection error: dial tcp 127.0.0.1:50051: connect: connection refused"
  ignores:
    - Received AddNetwork for NS /var/run/netns/cni-1

- id: azure-cni-no-ip
  class: network
  pattern:
    - not enough IPs available.{0,120}waiting on Azure CNS
    - "Failed to allocate (?:address|pool): No available address"
    - Code[=:] ?\\?"?SubnetIsFull
  cause: Azure has no free IP address for a new pod or node. The subnet is full, or the node has used all the addresses it reserved.
  fix: Add a node pool in a larger subnet, or move the cluster to Azure CNI Overlay. If the subnet has room, drain and replace the node to free leaked addresses.
  matches:
    - "AllocateIPConfig failed: not enough IPs available for 9c6a7f37, waiting on Azure CNS to allocate more with NC Status:"
    - "Failed to allocate pool: Failed to delegate: Failed to allocate address: No available addresses"
    - Code="SubnetIsFull" Message="Subnet nodes with address prefix 10.0.0.0/24 does not have enough capacity for 31 IP addresses."
  ignores:
    - Azure CNS allocated 16 IPs

- id: cni-host-local-range-full
  class: network
  pattern: 'no IP addresses available in range set: (?<range>[\da-f.:-]{3,90})'
  cause: All pod addresses in the node's range {range} are taken. Either the node runs more pods than the range holds, or addresses of old pods were never released.
  fix: Drain and replace the node, or remove the files of dead pods under /var/lib/cni/networks on it. Keep the kubelet's maxPods well below the size of the range.
  matches:
    - "failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254"
  ignores:
    - 12 IP addresses available in range set

- id: calico-cni-token-rejected
  class: credentials
  pattern: "error getting ClusterInformation: connection is unauthorized"
  cause: The API server rejects the Calico plugin on {node|the node}, so new pods there get no network. The token in the plugin's kubeconfig has usually expired.
  fix: Restart the calico-node pod on that node, which writes a new token. If it comes back, upgrade Calico and check the node's clock and Calico's RBAC rules.
  matches:
    - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
  ignores:
    - Updated ClusterInformation

- id: calico-node-not-ready
  class: network
  pattern:
    - "/var/lib/calico/nodename: no such file"
    - "calico/node is not ready: (?:BIRD|felix) is not ready"
  cause: Calico is not ready on {node|the node}. The calico-node pod has not started, picked the wrong network interface, or cannot reach its BGP peers.
  fix: Read the log of the calico-node pod on that node. Check IP_AUTODETECTION_METHOD, and allow TCP port 179 between nodes if you use BGP.
  matches:
    - "stat /var/lib/calico/nodename: no such file or directory: check that the calico/node container is running and has mounted /var/lib/calico/"
    - "Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 10.0.1.5"
  ignores:
    - Number of node(s) with BGP peering established = 3

- id: cilium-agent-down
  class: network
  pattern:
    - unable to connect to Cilium (?:daemon|agent)
    - Cilium API client timeout exceeded|putEndpointIdTooManyRequests
  cause: The Cilium agent on {node|the node} is down or too busy, so new pods there get no network.
  fix: Read the log of the cilium pod on that node, and run `cilium-dbg status` in it. If many pods start at once, give the agent more CPU or start fewer at a time.
  matches:
    - 'plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon: failed to create cilium agent client after 30.000000 seconds timeout'
    - "unable to create endpoint: [PUT /endpoint/{id}][429] putEndpointIdTooManyRequests"
  ignores:
    - Connected to Cilium daemon

- id: cni-pool-exhausted
  class: network
  pattern:
    - postIpamFailure.{0,200}(?:range is full|no (?:more )?IPs|all (?:pod )?CIDR ranges are exhausted)
    - failed to request IPv[46] addresses.{0,10}Assigned 0 out of|IPAM allocated only 0
  cause: The IP pool of the network plugin has no free address for a new pod on {node|this node}.
  fix: "Add a range to the pool: a new IPPool in Calico, or a new entry in clusterPoolIPv4PodCIDRList in Cilium. If only one node is full, move pods to other nodes. Do not change a range that is in use."
  matches:
    - "unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure  range is full"
    - 'plugin type="calico" failed (add): failed to request 1 IPv4 addresses. IPAM allocated only 0'
  ignores:
    - Auto-assigned 1 out of 1 IPv4s

- id: flannel-not-running
  class: network
  pattern:
    - '/run/flannel/subnet\.env: no such file'
    - "Error registering network: failed to acquire lease.{0,200}(?:pod cidr not assigned|doesn't contain|does not contain)"
  cause: Flannel has not set up the pod network on {node|the node}. Usually the node has no podCIDR, or that range is outside the Network in Flannel's configuration.
  fix: Read the log of the kube-flannel pod on that node. Make Network in the kube-flannel-cfg ConfigMap match the cluster's pod range, and check that the br_netfilter module is loaded.
  matches:
    - 'plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
    - 'Error registering network: failed to acquire lease: node "node-1" pod cidr not assigned'
  ignores:
    - Wrote subnet file to /run/flannel/subnet.env

- id: cni-stale-bridge
  class: network
  pattern: already has an IP address different from (?<range>[\d./]{7,20})
  cause: The network bridge on {node|the node} still has an address from an older pod range, not {range}. This happens when a node joins again without a clean-up.
  fix: Drain the node and restart it, or delete the old bridge there with `ip link delete cni0`.
  matches:
    - 'failed to set bridge addr: "cni0" already has an IP address different from 10.244.2.1/24'
  ignores:
    - cni0 has IP address 10.244.2.1/24

- id: cni-binary-missing
  class: network
  pattern: failed to find plugin \\?"(?<plugin>[^"\\]{1,300})\\?" in path
  cause: The CNI program {plugin} is named in the node's network configuration, but it is not installed there.
  fix: Restart the network plugin's pod on the node, so that it installs the program in /opt/cni/bin. If you removed that plugin, delete its old file from /etc/cni/net.d.
  matches:
    - 'failed to setup network for sandbox "ab12": failed to find plugin "loopback" in path [/opt/cni/bin]'
  ignores:
    - loaded plugin "loopback"

- id: cni-not-ready
  class: network
  pattern: cni plugin not initialized|cni config uninitialized|no CNI configuration file in|NetworkPluginNotReady
  cause: No network plugin is ready on {node|the node}, so pods cannot start there. This is normal only for the first minute or two of a new node.
  fix: Check that the network plugin's DaemonSet has a running pod on that node, and read its log. On a new cluster, install a network plugin.
  matches:
    - "KubeletNotReady: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  ignores:
    - NetworkReady=true

- id: cni-setup-failed
  class: network
  pattern: failed to (?:setup|set up|destroy) (?:pod )?network for (?:pod )?sandbox|failed to create pod network sandbox
  also: network
  vague: true
  cause: The network plugin failed to set up or remove the pod's network on {node|the node}.
  fix: Read the log of the network plugin's pod on that node. If only that node fails, cordon it and delete the pod so that it starts elsewhere.
  matches:
    - 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "ab12": signal: killed'
  ignores:
    - setup network for sandbox "ab12" done
