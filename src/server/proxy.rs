//! Serving behind a reverse proxy: the address that browsers use, and which of them is asking.

use std::fmt;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Once;
use std::time::Instant;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use sanban_app::text::Lang;

use super::rate_limit::{Connections, Permit};

/// A room's address must still fit a QR code that a phone can read.
const LONGEST_URL: usize = 200;

/// The first page, as browsers reach it.
#[derive(Clone)]
pub struct PublicUrl {
    host: String,
    /// As a browser writes it: in lower case, and without its scheme's usual port.
    origin: String,
    /// Empty, or as in `/sanban`.
    path: String,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Option<Self> {
        let is_plain = text.is_ascii() && text.len() <= LONGEST_URL && !text.contains(['?', '#']);
        let url: Uri = text.parse().ok().filter(|_| is_plain)?;
        let (scheme, authority) = (url.scheme_str()?, url.authority()?);
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        let host = Some(authority.host().to_lowercase()).filter(|host| !host.is_empty())?;
        let origin = match authority.as_str().to_lowercase().strip_prefix(&host)? {
            "" => format!("{scheme}://{host}"),
            port => match port.strip_prefix(':')?.parse::<u16>().ok()? {
                port if port == usual_port => format!("{scheme}://{host}"),
                port => format!("{scheme}://{host}:{port}"),
            },
        };
        Some(Self { host, origin, path: url.path().trim_end_matches('/').to_owned() })
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    pub fn is_named_by(&self, host: &str) -> bool {
        host.parse::<Authority>().is_ok_and(|it| it.host().eq_ignore_ascii_case(&self.host))
    }

    /// Some proxies take the public path off a request, and some leave it on.
    pub fn without_path(&self, uri: &Uri) -> Option<Uri> {
        let rest = uri.path().strip_prefix(&self.path)?;
        let is_ours =
            rest == "/" || ["/r/", "/page/", "/api/"].iter().any(|it| rest.starts_with(it));
        rest.parse().ok().filter(|_| is_ours)
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.origin, self.path)
    }
}

pub struct Proxy {
    pub url: PublicUrl,
    /// One connection of the proxy's may serve many guests in turn, so they are counted apart from it.
    guests: Connections,
    lang: Lang,
    warned: Once,
}

impl Proxy {
    pub fn new(url: PublicUrl, lang: Lang) -> Self {
        Self { url, guests: Connections::default(), lang, warned: Once::new() }
    }

    /// A place for one request or socket of the guest whom the proxy names. No address is favoured.
    pub fn admit(&self, headers: &HeaderMap, now: Instant) -> Option<Permit> {
        let guest = forwarded_for(headers).unwrap_or_else(|| {
            self.warned.call_once(|| {
                let (prefix, warning) = (self.lang.warning_prefix(), self.lang.no_forwarded_for());
                let _ = writeln!(io::stderr(), "{prefix}: {warning}");
            });
            IpAddr::from([0; 4])
        });
        self.guests.admit(guest, false, now)
    }
}

/// The last address is the one that the proxy saw. Those before it are the guest's own word.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let addresses = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last =
        str::from_utf8(addresses.as_bytes().rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().ok().or_else(|| Some(last.parse::<SocketAddr>().ok()?.ip()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_written_as_browsers_write_it() {
        for (typed, read) in [
            ("https://example.org", Some("https://example.org")),
            ("HTTPS://Example.ORG:443/Games/", Some("https://example.org/Games")),
            ("http://example.org:443/a/b", Some("http://example.org:443/a/b")),
            ("https://[2001:DB8::1]:8443/", Some("https://[2001:db8::1]:8443")),
            ("example.org/sanban", None),
            ("ftp://example.org", None),
            ("https://me@example.org", None),
            ("https://example.org:99999", None),
            ("https://example.org/?a", None),
            ("https://example.org/#a", None),
            ("https://:443/", None),
            ("https://例.example", None),
        ] {
            assert_eq!(
                PublicUrl::parse(typed).map(|url| url.to_string()).as_deref(),
                read,
                "{typed}"
            );
        }
    }

    #[test]
    fn a_public_path_may_be_one_of_our_own() {
        let url = PublicUrl::parse("https://example.org/page").unwrap();
        let inner = |path: &str| url.without_path(&path.parse().unwrap()).map(|it| it.to_string());
        assert_eq!(inner("/page/page/main.js").as_deref(), Some("/page/main.js"));
        assert_eq!(inner("/page/main.js"), None);
    }
}
