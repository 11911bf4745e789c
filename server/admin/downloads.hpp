#pragma once

#include <filesystem>
#include <map>

#include "admin/operations.hpp"
#include "admin/shared_job.hpp"
#include "net/http.hpp"

namespace rummi::admin {

/// Fresh copies of the database, on their way to operators. A copy has no name on the disk once it is whole.
class Downloads {
 public:
  Downloads(net::EventLoop& loop, game::Random& random, std::filesystem::path data_folder);

  /// Gives a code that fetches it once, with that peer's cookie.
  void prepare(const Peer& peer, DeviceId device, const Done<std::string>& done);
  /// For /backup.
  net::HttpAnswer answer(const net::HttpRequest& request);

 private:
  struct Copy {
    std::string_view bytes;
    /// Null where it could not be made.
    std::shared_ptr<const void> owner;
  };
  struct Offer {
    Copy copy;
    std::string device_key;
    DeviceId device{};
  };

  static Copy make_copy(const std::filesystem::path& data_folder);

  game::Random& random_;
  std::filesystem::path data_folder_;
  /// By the hash of each code.
  std::map<std::string, Offer> offers_;
  Timer expiry_;
  SharedJob<Copy> copying_;
};

}  // namespace rummi::admin
