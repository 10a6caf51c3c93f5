//! What every request must pass, and what every answer carries.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Extension, Request};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sanban_app::page::Problem;
use sanban_app::text::Lang;

use super::proxy::{Proxy, PublicUrl};
use super::rate_limit::Permit;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // A room's address is its secret.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// The connection that a request came on.
#[derive(Clone)]
pub struct Connection {
    /// Our own end of it.
    pub address: IpAddr,
    pub permit: Arc<Permit>,
    pub proxy: Option<Arc<Proxy>>,
}

pub async fn guard(
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&connection, request.headers()) {
        Ok(caller) => {
            request.extensions_mut().insert(caller.clone());
            next.run(request).await
        }
        Err(problem) => refuse(&problem, language(request.headers())),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Gives the place of whoever is asking, which a socket must keep for as long as it is open.
fn admit(connection: &Connection, headers: &HeaderMap) -> Result<Arc<Permit>, Problem> {
    let (proxy, now) = (connection.proxy.as_deref(), Instant::now());
    let caller = match proxy {
        Some(proxy) => Arc::new(proxy.admit(headers, now).ok_or(Problem::TooManyConnections)?),
        None => connection.permit.clone(),
    };
    if !caller.allows_request(now) {
        return Err(Problem::TooFast);
    }
    check(headers, connection.address, proxy.map(|it| &it.url)).map(|()| caller)
}

/// Another site can point a name of its own at this machine, so the server answers only to the
/// address that was reached. It can also send requests here, but not without saying who it is.
fn check(headers: &HeaderMap, address: IpAddr, public: Option<&PublicUrl>) -> Result<(), Problem> {
    let is_ours =
        |host: &&str| names(host, address) || public.is_some_and(|it| it.is_named_by(host));
    let host = text(headers, header::HOST).filter(is_ours).ok_or(Problem::WrongHost)?;
    let own = public.map_or_else(|| format!("http://{host}"), |it| it.origin().to_owned());
    match headers.get(header::ORIGIN) {
        Some(origin) if *origin != own => Err(Problem::WrongOrigin),
        _ => Ok(()),
    }
}

/// The port is not compared, so that it can be forwarded.
fn names(host: &str, address: IpAddr) -> bool {
    let address = address.to_canonical();
    !host.contains('@')
        && host.parse::<Authority>().is_ok_and(|host| {
            host.host().trim_matches(['[', ']']).parse() == Ok(address)
                || address.is_loopback() && host.host().eq_ignore_ascii_case("localhost")
        })
}

pub fn refuse(problem: &Problem, lang: Lang) -> Response {
    let status = match problem {
        Problem::WrongHost | Problem::WrongOrigin | Problem::HostOnly => StatusCode::FORBIDDEN,
        Problem::NotFound | Problem::NoRoom => StatusCode::NOT_FOUND,
        Problem::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Problem::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Problem::TooManyConnections | Problem::TooManyRooms(_) => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    };
    let kind = [(header::CONTENT_TYPE, "application/json; charset=utf-8")];
    (status, kind, problem.to_json(lang).to_string()).into_response()
}

pub fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// The first of our languages that the browser asks for.
pub fn language(headers: &HeaderMap) -> Lang {
    let mut wishes = text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split(',');
    let ours = |wish: &str| match wish.trim().split(['-', ';']).next() {
        Some("ja") => Some(Lang::Ja),
        Some("en") => Some(Lang::En),
        _ => None,
    };
    wishes.find_map(ours).unwrap_or(Lang::En)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_address_that_was_reached_is_our_name() {
        for (host, address, is_ours) in [
            ("192.0.2.7:3800", "192.0.2.7", true),
            ("192.0.2.7", "::ffff:192.0.2.7", true),
            ("[::1]:3800", "::1", true),
            ("LocalHost:80", "127.0.0.1", true),
            ("localhost:3800", "192.0.2.7", false),
            ("192.0.2.8:3800", "192.0.2.7", false),
            ("localhost.example:3800", "127.0.0.1", false),
            ("127.0.0.1.example", "127.0.0.1", false),
            ("someone@127.0.0.1", "127.0.0.1", false),
            ("", "127.0.0.1", false),
        ] {
            assert_eq!(names(host, address.parse().unwrap()), is_ours, "{host} at {address}");
        }
    }
}
