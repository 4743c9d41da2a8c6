//! TLS for the public, and mutual TLS between the services. Certificates are read again whenever their files change.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use clap::Args;
use rustls::{
    RootCertStore, ServerConfig,
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    server::WebPkiClientVerifier,
    sign::CertifiedKey,
};
use tokio::sync::watch;
use tokio_rustls::TlsAcceptor;
use tonic::transport::{Certificate, ClientTlsConfig, Identity};

use super::options::Service;
use crate::{
    failure::{Failure, Result},
    files,
};

const LOOK_EVERY: Duration = Duration::from_secs(2);

#[derive(Args, Clone)]
#[command(next_help_heading = "TLS (files are PEM)")]
pub(super) struct TlsOptions {
    /// Serve https with this certificate chain
    #[arg(long, env = "DREADTABLE_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// Its private key
    #[arg(long, env = "DREADTABLE_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Between the services, trust only certificates from this authority, in both directions
    #[arg(long, env = "DREADTABLE_MTLS_CA", value_name = "FILE", requires_all = ["mtls_cert", "mtls_key", "service"])]
    mtls_ca: Option<PathBuf>,
    /// This service's certificate. It must name the host that the others call it by
    #[arg(long, env = "DREADTABLE_MTLS_CERT", value_name = "FILE", requires = "mtls_ca")]
    mtls_cert: Option<PathBuf>,
    /// Its private key
    #[arg(long, env = "DREADTABLE_MTLS_KEY", value_name = "FILE", requires = "mtls_ca")]
    mtls_key: Option<PathBuf>,
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but it builds quickly and everywhere")]
pub(crate) fn cryptography() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let all: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(&files::read(path)?).collect();
    all.ok().filter(|all| !all.is_empty()).ok_or_else(|| files::unusable(path, "It holds no certificate as PEM."))
}

fn private_key(path: &Path) -> Result<PrivateKeyDer<'static>> {
    PrivateKeyDer::from_pem_slice(&files::read(path)?)
        .map_err(|_| files::unusable(path, "It holds no private key as PEM."))
}

impl TlsOptions {
    fn mutual(&self) -> Option<(&Path, &Path, &Path)> {
        Some((self.mtls_ca.as_deref()?, self.mtls_cert.as_deref()?, self.mtls_key.as_deref()?))
    }

    /// What new connections are accepted with. Those that are open go on as they are.
    pub(super) fn acceptors(&self, service: Option<Service>) -> Result<Option<watch::Receiver<TlsAcceptor>>> {
        self.follow(move |options| options.acceptor(service))
    }

    /// What the other services are called with.
    pub(super) fn clients(&self) -> Result<Option<watch::Receiver<ClientTlsConfig>>> {
        self.follow(Self::client)
    }

    /// Contents are compared, since a mounted Secret changes by a link and keeps its times.
    fn contents(&self) -> Vec<Option<Vec<u8>>> {
        let paths = [&self.tls_cert, &self.tls_key, &self.mtls_ca, &self.mtls_cert, &self.mtls_key];
        paths.into_iter().flatten().map(|path| files::read(path).ok()).collect()
    }

    /// Loads the files now, and again after each change. While they cannot be used, what was loaded last stays in use.
    fn follow<T: Send + Sync + 'static>(
        &self,
        load: impl Fn(&Self) -> Result<Option<T>> + Send + 'static,
    ) -> Result<Option<watch::Receiver<T>>> {
        let mut known = self.contents();
        let Some(first) = load(self)? else { return Ok(None) };
        let (sender, receiver) = watch::channel(first);

        let options = self.clone();
        std::thread::spawn(move || {
            while !sender.is_closed() {
                std::thread::sleep(LOOK_EVERY);
                let contents = options.contents();
                if std::mem::replace(&mut known, contents) == known {
                    continue;
                }
                match load(&options) {
                    Ok(loaded) => {
                        loaded.map(|it| sender.send_replace(it));
                        tracing::info!("new certificates are in use");
                    }
                    Err(cause) => tracing::warn!(?cause, "the new certificates cannot be used, so the old ones stay"),
                }
            }
        });
        Ok(Some(receiver))
    }

    /// The bridge is the public's, so it asks for no certificate.
    fn acceptor(&self, service: Option<Service>) -> Result<Option<TlsAcceptor>> {
        let mutual = self.mutual().filter(|_| service != Some(Service::Bridge));
        let builder = ServerConfig::builder_with_provider(cryptography().into()).with_safe_default_protocol_versions();
        let builder = builder.map_err(|cause| Failure::Failed(cause.to_string()))?;
        let (builder, chain, key) = match (mutual, self.tls_cert.as_deref().zip(self.tls_key.as_deref())) {
            (Some(_), Some(_)) => {
                return Err(Failure::BadInput("With --mtls-ca, only the bridge takes --tls-cert.".into()));
            }
            (Some((authority, chain, key)), None) => {
                let mut roots = RootCertStore::empty();
                roots.add_parsable_certificates(certificates(authority)?);
                let verifier = WebPkiClientVerifier::builder_with_provider(roots.into(), cryptography().into()).build();
                let verifier = verifier.map_err(|cause| files::unusable(authority, cause))?;
                (builder.with_client_cert_verifier(verifier), chain, key)
            }
            (None, Some((chain, key))) => (builder.with_no_client_auth(), chain, key),
            (None, None) => return Ok(None),
        };
        let secret = private_key(key)?;
        let mut config =
            builder.with_single_cert(certificates(chain)?, secret).map_err(|cause| files::unusable(key, cause))?;
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        Ok(Some(Arc::new(config).into()))
    }

    fn client(&self) -> Result<Option<ClientTlsConfig>> {
        let Some((authority, chain, key)) = self.mutual() else { return Ok(None) };
        certificates(authority)?;
        let pair = CertifiedKey::from_der(certificates(chain)?, private_key(key)?, &cryptography());
        pair.map_err(|cause| files::unusable(key, cause))?;

        let config = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(files::read(authority)?));
        Ok(Some(config.identity(Identity::from_pem(files::read(chain)?, files::read(key)?))))
    }
}
