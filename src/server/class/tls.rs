//! Reads the certificate and the key with which a class is served over HTTPS.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use agon_judge::{Error, Result};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::messages::msg;

/// Both files are PEM. The first may hold a chain, with the server's own certificate first.
pub fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor> {
    let read = |file| fs::read(file).map_err(|error| Error::unreadable(file, &error));
    let chain = CertificateDer::pem_slice_iter(&read(certificate)?).collect::<Vec<_>>();
    let chain = chain.into_iter().collect::<std::result::Result<Vec<_>, _>>().ok();
    let no_certificate = || Error::user(msg!("class-certificate-bad")).in_file(certificate);
    let chain = chain.filter(|chain| !chain.is_empty()).ok_or_else(no_certificate)?;
    let secret = PrivateKeyDer::from_pem_slice(&read(key)?);
    let secret = secret.map_err(|_| Error::user(msg!("class-key-bad")).in_file(key))?;
    #[allow(deprecated, reason = "ring lacks post-quantum keys, but aws-lc is far slower to build")]
    let provider = ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .and_then(|config| config.with_no_client_auth().with_single_cert(chain, secret));
    let config =
        config.map_err(|cause| Error::user(msg!("class-key-unfit", cause)).in_file(key))?;
    Ok(Arc::new(config).into())
}
