#include "net/tls.hpp"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <boost/asio/ssl/context.hpp>

#include "crypto/digest.hpp"

namespace rummi::net {
namespace {

void check_openssl(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL could not make or read the server's certificate.");
}

bool has_trusted_authority(SSL_CTX* context) {
  const std::unique_ptr<X509_STORE, decltype(&X509_STORE_free)> authorities(X509_STORE_new(), X509_STORE_free);
  const std::unique_ptr<X509_STORE_CTX, decltype(&X509_STORE_CTX_free)> check(X509_STORE_CTX_new(),
                                                                              X509_STORE_CTX_free);
  STACK_OF(X509)* chain = nullptr;
  check_openssl(authorities && check && X509_STORE_set_default_paths(authorities.get()) == 1 &&
                SSL_CTX_get0_chain_certs(context, static_cast<void*>(&chain)) == 1 &&
                X509_STORE_CTX_init(check.get(), authorities.get(), SSL_CTX_get0_certificate(context), chain) == 1);
  // One that has expired will be renewed, and links must not change meanwhile.
  X509_STORE_CTX_set_flags(check.get(), X509_V_FLAG_NO_CHECK_TIME);
  return X509_verify_cert(check.get()) == 1;
}

}  // namespace

std::string make_certificate() {
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                                EVP_PKEY_free);
  const std::unique_ptr<X509, decltype(&X509_free)> certificate(X509_new(), X509_free);
  const std::unique_ptr<X509_NAME, decltype(&X509_NAME_free)> name(X509_NAME_new(), X509_NAME_free);
  const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new(BIO_s_mem()), BIO_free);
  check_openssl(key && certificate && name && pem);
  X509* made = certificate.get();
  for (const int result :
       {X509_NAME_add_entry_by_txt(name.get(), "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Rummi"), -1,
                                   -1, 0),
        X509_set_version(made, X509_VERSION_3), ASN1_INTEGER_set(X509_get_serialNumber(made), 1),
        ASN1_TIME_set_string_X509(X509_getm_notBefore(made), "20200101000000Z"),
        ASN1_TIME_set_string_X509(X509_getm_notAfter(made), "99991231235959Z"), X509_set_subject_name(made, name.get()),
        X509_set_issuer_name(made, name.get()), X509_set_pubkey(made, key.get()),
        X509_sign(made, key.get(), EVP_sha256()), PEM_write_bio_X509(pem.get(), made),
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr)}) {
    check_openssl(result > 0);
  }
  std::string text(BIO_ctrl_pending(pem.get()), '\0');
  BIO_read(pem.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

Tls::Tls(const std::string& chain, const std::string& key)
    : context_(std::make_shared<boost::asio::ssl::context>(boost::asio::ssl::context::tls_server)) {
  SSL_CTX* native = context_->native_handle();
  SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
  SSL_CTX_set_mode(native, SSL_MODE_RELEASE_BUFFERS);
  // With no callback, OpenSSL would stop to ask the terminal for the passphrase of a key that has one.
  context_->set_password_callback([](std::size_t, auto) { return std::string(); });
  boost::system::error_code error;
  if (context_->use_certificate_chain(boost::asio::buffer(chain), error))
    throw std::runtime_error("it is not a certificate in PEM");
  if (context_->use_private_key(boost::asio::buffer(key), boost::asio::ssl::context::pem, error) ||
      SSL_CTX_check_private_key(native) != 1) {
    throw std::runtime_error("its key is missing, has a passphrase, or belongs to another certificate");
  }
  X509* certificate = SSL_CTX_get0_certificate(native);
  fingerprint_ = crypto::fingerprint(*certificate);
  check_openssl(!fingerprint_.empty());
  publicly_trusted_ = X509_self_signed(certificate, 1) != 1 && has_trusted_authority(native);
}

}  // namespace rummi::net
