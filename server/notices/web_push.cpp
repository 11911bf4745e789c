#include "notices/web_push.hpp"

#include <absl/strings/escaping.h>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "crypto/digest.hpp"

namespace rummi::notices {
namespace {

using Key = std::shared_ptr<EVP_PKEY>;
using KeyContext = std::shared_ptr<EVP_PKEY_CTX>;

constexpr int kKeyBytes = 16;
constexpr int kFieldBytes = 32;
constexpr std::size_t kPointBytes = 1 + (2 * kFieldBytes);

void must(int outcome) {
  if (outcome <= 0) throw std::runtime_error("the message could not be encrypted or signed");
}

unsigned char* bytes_of(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }
const unsigned char* bytes_of(const std::string& text) { return reinterpret_cast<const unsigned char*>(text.data()); }

Key new_key() {
  Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
  must(key ? 1 : 0);
  return key;
}

std::string point_of(const Key& key) {
  std::string point(kPointBytes, '\0');
  must(EVP_PKEY_get_octet_string_param(key.get(), OSSL_PKEY_PARAM_PUB_KEY, bytes_of(point), point.size(), nullptr));
  return point;
}

/// Null unless the point is on the curve.
Key key_at(std::string point) {
  std::string curve = "P-256";
  std::array parameters{OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, curve.data(), 0),
                        OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, point.data(), point.size()),
                        OSSL_PARAM_construct_end()};
  const KeyContext context(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY* key = nullptr;
  if (point.size() == kPointBytes && EVP_PKEY_fromdata_init(context.get()) > 0)
    EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_PUBLIC_KEY, parameters.data());
  return {key, EVP_PKEY_free};
}

std::string shared_secret(const Key& own, const Key& other) {
  const KeyContext context(EVP_PKEY_CTX_new(own.get(), nullptr), EVP_PKEY_CTX_free);
  std::string secret(kFieldBytes, '\0');
  std::size_t size = secret.size();
  must(EVP_PKEY_derive_init(context.get()));
  must(other ? EVP_PKEY_derive_set_peer(context.get(), other.get()) : 0);
  must(EVP_PKEY_derive(context.get(), bytes_of(secret), &size));
  return secret;
}

std::string hkdf(const std::string& salt, const std::string& secret, const std::string& info, std::size_t size) {
  const KeyContext context(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  std::string derived(size, '\0');
  must(EVP_PKEY_derive_init(context.get()));
  must(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  must(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), bytes_of(salt), static_cast<int>(salt.size())));
  must(EVP_PKEY_CTX_set1_hkdf_key(context.get(), bytes_of(secret), static_cast<int>(secret.size())));
  must(EVP_PKEY_CTX_add1_hkdf_info(context.get(), bytes_of(info), static_cast<int>(info.size())));
  must(EVP_PKEY_derive(context.get(), bytes_of(derived), &size));
  return derived;
}

/// AES-128-GCM, with the tag at the end.
std::string sealed(const std::string& plain, const std::string& key, const std::string& nonce) {
  const std::shared_ptr<EVP_CIPHER_CTX> context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string cipher(plain.size(), '\0');
  std::string tag(kKeyBytes, '\0');
  int size = 0;
  must(EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, bytes_of(key), bytes_of(nonce)));
  must(EVP_EncryptUpdate(context.get(), bytes_of(cipher), &size, bytes_of(plain), static_cast<int>(plain.size())));
  must(EVP_EncryptFinal_ex(context.get(), bytes_of(tag), &size));
  must(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, kKeyBytes, tag.data()));
  return cipher + tag;
}

/// As a JWT has it: r and s side by side, where OpenSSL gives DER.
std::string signature_of(const Key& key, const std::string& text) {
  const KeyContext context(EVP_PKEY_CTX_new(key.get(), nullptr), EVP_PKEY_CTX_free);
  const std::string digest = crypto::sha256(text);
  std::vector<unsigned char> der(EVP_PKEY_get_size(key.get()));
  std::size_t size = der.size();
  must(EVP_PKEY_sign_init(context.get()));
  must(EVP_PKEY_sign(context.get(), der.data(), &size, bytes_of(digest), digest.size()));

  const unsigned char* start = der.data();
  const std::shared_ptr<ECDSA_SIG> numbers(d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(size)), ECDSA_SIG_free);
  std::string r(kFieldBytes, '\0');
  std::string s(kFieldBytes, '\0');
  must(numbers ? BN_bn2binpad(ECDSA_SIG_get0_r(numbers.get()), bytes_of(r), kFieldBytes) : 0);
  must(BN_bn2binpad(ECDSA_SIG_get0_s(numbers.get()), bytes_of(s), kFieldBytes));
  return r + s;
}

}  // namespace

std::string make_push_key() {
  const std::shared_ptr<BIO> text(BIO_new(BIO_s_mem()), BIO_free);
  must(PEM_write_bio_PrivateKey(text.get(), new_key().get(), nullptr, nullptr, 0, nullptr, nullptr));
  std::string pem(BIO_ctrl_pending(text.get()), '\0');
  must(BIO_read(text.get(), pem.data(), static_cast<int>(pem.size())));
  return pem;
}

PushKey::PushKey(const std::string& pem) {
  const std::shared_ptr<BIO> text(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  key_ = {PEM_read_bio_PrivateKey(text.get(), nullptr, nullptr, nullptr), EVP_PKEY_free};
  if (!key_) throw std::runtime_error("The database's key for notifications is damaged.");
}

std::string PushKey::public_text() const { return absl::WebSafeBase64Escape(point_of(key_)); }

std::string PushKey::authorization(const std::string& audience, const std::string& contact,
                                   std::int64_t expires_at) const {
  const nlohmann::json claims{{"aud", audience}, {"exp", expires_at}, {"sub", contact}};
  const std::string token =
      absl::WebSafeBase64Escape(R"({"typ":"JWT","alg":"ES256"})") + "." + absl::WebSafeBase64Escape(claims.dump());
  return "vapid t=" + token + "." + absl::WebSafeBase64Escape(signature_of(key_, token)) + ", k=" + public_text();
}

bool are_browser_keys(const std::string& p256dh, const std::string& auth) {
  return auth.size() == kKeyBytes && key_at(p256dh) != nullptr;
}

std::string encrypted(const std::string& payload, const std::string& p256dh, const std::string& auth) {
  using namespace std::string_literals;
  constexpr std::size_t kNonceBytes = 12;
  const Key own = new_key();
  const std::string own_point = point_of(own);
  std::string salt(kKeyBytes, '\0');
  must(RAND_bytes(bytes_of(salt), kKeyBytes));

  const std::string material =
      hkdf(auth, shared_secret(own, key_at(p256dh)), "WebPush: info\0"s + p256dh + own_point, kFieldBytes);
  const std::string key = hkdf(salt, material, "Content-Encoding: aes128gcm\0"s, kKeyBytes);
  const std::string nonce = hkdf(salt, material, "Content-Encoding: nonce\0"s, kNonceBytes);
  // Its records may have 4,096 bytes, and the byte 2 ends the last.
  return salt + "\0\0\x10\0"s + static_cast<char>(own_point.size()) + own_point + sealed(payload + '\2', key, nonce);
}

}  // namespace rummi::notices
