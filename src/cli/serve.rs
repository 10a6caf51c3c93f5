use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use anyhow::{Result, anyhow};
use clap::Args;
use sanban_app::text::Lang;

use super::front_end::FrontEnd;
use super::options::Usage;
use super::stderr;
use crate::server::{self, PublicUrl, Reach, Server};

#[derive(Args)]
#[command(after_help = "Example: sanban serve --lan")]
pub struct Options {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 3800)]
    port: u16,
    /// Let friends on this network in: opens a room, and prints its address and a QR code
    #[arg(long)]
    lan: bool,
    /// Let friends in through a reverse proxy at this address, such as https://example.org/sanban
    #[arg(long, value_name = "URL", conflicts_with = "lan")]
    public_url: Option<String>,
    /// Listen on this address alone (default: 127.0.0.1, or with --lan all of this machine's)
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Do not open the page in a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options, front: FrontEnd) -> Result<()> {
    let FrontEnd { settings, store, lang, .. } = front;
    let reach = match &options.public_url {
        Some(url) => {
            Reach::Proxy(PublicUrl::parse(url).ok_or_else(|| Usage(lang.bad_public_url()))?)
        }
        None if options.lan => Reach::Lan,
        None => Reach::ThisMachine,
    };
    let listener = listen(options, &reach, lang)?;
    let (heading, for_proxy) = match reach {
        Reach::Proxy(_) => (lang.friends_join_anywhere(), Some(listener.local_addr()?.to_string())),
        _ => (lang.friends_join_at(), None),
    };
    let server = Server::new(listener, reach, settings, store, lang)?;
    writeln!(io::stdout(), "{}", server.address())?;
    // Whoever has read the first line may stop reading, and the server must go on.
    let _ = invite(&heading, &server.invitations, lang);
    if let Some(address) = for_proxy {
        let _ = writeln!(io::stdout(), "{}", lang.proxy_forwards_to(&address));
    }
    for warning in &server.warnings {
        stderr::warn(warning, lang);
    }
    stderr::note(&lang.serving());
    if !options.no_open && open::that_detached(server.address_for_once()).is_err() {
        stderr::note(&lang.browser_not_opened());
    }
    Ok(server.run()?)
}

fn listen(options: &Options, reach: &Reach, lang: Lang) -> Result<TcpListener> {
    let usual = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let address = SocketAddr::new(options.bind.unwrap_or(usual.into()), options.port);
    if matches!(reach, Reach::ThisMachine) && !address.ip().is_loopback() {
        return Err(Usage(lang.bind_needs_lan(&address.ip().to_string())).into());
    }
    TcpListener::bind(address).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => anyhow!(lang.port_in_use(options.port)),
        _ => anyhow!(lang.cannot_listen(&address.to_string(), &lang.io_error(&error))),
    })
}

fn invite(heading: &str, addresses: &[String], lang: Lang) -> io::Result<()> {
    let ([likeliest, others @ ..], mut out) = (addresses, io::stdout()) else { return Ok(()) };
    writeln!(out, "\n{heading}\n{likeliest}\n")?;
    // A code must be dark on light, whatever the terminal's own colours are.
    let has_colour = out.is_terminal() && !anstyle_query::no_color();
    let white_on_black = anstyle::Ansi256Color(231).on(anstyle::Ansi256Color(16));
    let ink = if has_colour { white_on_black } else { anstyle::Style::new() };
    for line in server::qr_lines(likeliest) {
        writeln!(out, "{ink}{line}{ink:#}")?;
    }
    if !others.is_empty() {
        writeln!(out, "\n{}\n{}", lang.or_join_at(), others.join("\n"))?;
    }
    writeln!(out)
}
