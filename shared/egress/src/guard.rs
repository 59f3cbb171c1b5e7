//! Keeps tenants' requests away from private addresses, whether a URL spells one out or a name resolves to one.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, LazyLock};

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use url::{Host, Url};

use crate::SendError;

/// The ranges that IANA's special-purpose registries do not call globally reachable, and multicast.
/// IPv6 outside 2000::/3 is refused as a whole.
const NOT_PUBLIC: &str = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
    192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 \
    ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
const PROXY_VARIABLES: [&str; 6] =
    ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"];

#[derive(Clone, Debug, thiserror::Error)]
#[error("{0} is not a public address; the operator can allow its range with AUTOMATON_EGRESS_ALLOW")]
pub struct Blocked(String);

#[derive(Clone)]
pub struct Guard {
    allowed: Arc<[IpNet]>,
    /// The operator's proxies, which may be private.
    proxy_hosts: Arc<[String]>,
    resolver: Arc<dyn Resolve>,
}

impl Guard {
    pub fn new(allowed: Vec<IpNet>) -> Self {
        let proxies = PROXY_VARIABLES.into_iter().filter_map(|name| std::env::var(name).ok());
        let host = |proxy: String| Some(proxy.parse::<http::Uri>().ok()?.host()?.to_owned());
        Self {
            allowed: allowed.into(),
            proxy_hosts: proxies.filter_map(host).collect(),
            resolver: Arc::new(SystemResolver),
        }
    }

    pub fn with_resolver(self, resolver: Arc<dyn Resolve>) -> Self {
        Self { resolver, ..self }
    }

    pub fn permits(&self, address: IpAddr) -> bool {
        static RANGES: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
            NOT_PUBLIC.split_whitespace().map(|range| range.parse().expect("the ranges parse")).collect()
        });
        let address = match address.to_canonical() {
            // A NAT64 gateway delivers these to the IPv4 address in their last 32 bits.
            IpAddr::V6(v6) if v6.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
                Ipv4Addr::from_bits(v6.to_bits() as u32).into()
            }
            address => address,
        };
        let within = |ranges: &[IpNet]| ranges.iter().any(|range| range.contains(&address));
        within(&self.allowed) || !within(&RANGES)
    }

    /// Checks what a URL points to now. A name that does not resolve is `NotSent`, not `Blocked`.
    pub async fn check(&self, url: &Url) -> Result<(), SendError> {
        let addresses = match url.host() {
            Some(Host::Ipv4(address)) => vec![address.into()],
            Some(Host::Ipv6(address)) => vec![address.into()],
            Some(Host::Domain(name)) => {
                let unresolved = || SendError::NotSent(format!("{name} does not resolve"));
                let found = self.resolver.resolve(name.parse().map_err(|_| unresolved())?).await;
                found.map_err(|_| unresolved())?.map(|address| address.ip()).collect()
            }
            None => return Err(SendError::NotSent("the URL has no host".into())),
        };
        match addresses.into_iter().all(|address| self.permits(address)) {
            true => Ok(()),
            false => Err(SendError::Blocked(Blocked(url.host_str().unwrap_or_default().to_owned()))),
        }
    }

    /// Covers what never reaches our resolver: a literal address, and a name that a proxy will resolve.
    pub(crate) async fn check_before_dialling(&self, url: &Url) -> Result<(), SendError> {
        if url.domain().is_some() && self.proxy_hosts.is_empty() { Ok(()) } else { self.check(url).await }
    }
}

impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let host = name.as_str().to_owned();
            let addresses: Vec<SocketAddr> = guard.resolver.resolve(name).await?.collect();
            if guard.proxy_hosts.contains(&host)
                || addresses.iter().all(|address| guard.permits(address.ip()))
            {
                Ok(Box::new(addresses.into_iter()) as Addrs)
            } else {
                Err(Blocked(host).into())
            }
        })
    }
}

struct SystemResolver;

impl Resolve for SystemResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            Ok(Box::new(tokio::net::lookup_host((name.as_str().to_owned(), 0)).await?) as Addrs)
        })
    }
}
