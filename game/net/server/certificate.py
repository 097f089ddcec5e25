"""A server's TLS: from the owner's files, or with a certificate that it makes once and keeps."""

import datetime
import hashlib
import ssl
from pathlib import Path

from ...locale import N_
from ..private_file import read_or_create
from .errors import CannotServe

OWN_FILE = "certificate.pem"


def from_files(chain: Path, key: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.num_tickets = 0
    context.options |= ssl.OP_NO_RENEGOTIATION
    for file in (chain, key):
        file.open("rb").close()  # OpenSSL would not say which is missing.
    try:
        context.load_cert_chain(chain, key, password="")
    except ssl.SSLError:
        raise CannotServe(
            N_("{chain} and {key} are not a PEM certificate and its key without a password."),
            chain=chain,
            key=key,
        ) from None
    return context


def self_signed(folder: Path) -> tuple[ssl.SSLContext, str]:
    """With its fingerprint."""
    file = folder / OWN_FILE
    text = read_or_create(file, new_certificate).decode("ascii", errors="replace")
    context = from_files(file, file)
    pem = text[text.index(ssl.PEM_HEADER) : text.index(ssl.PEM_FOOTER) + len(ssl.PEM_FOOTER)]
    return context, hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).hexdigest()


def new_certificate(name: str = "koikoi.invalid") -> bytes:
    """A key and its certificate, in PEM. Clients know it by its fingerprint, so it does not expire."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    since, until = datetime.datetime(2020, 1, 1), datetime.datetime(9999, 12, 31)
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number(), since, until)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + certificate.public_bytes(pem)
