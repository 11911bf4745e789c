#include "admin/downloads.hpp"

#include <spdlog/spdlog.h>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include "crypto/digest.hpp"
#include "play/links/room_code.hpp"
#include "store/data_folder.hpp"
#include "store/schema.hpp"

namespace rummi::admin {
namespace {

constexpr const char* kPassingName = "rummi.download";

/// A crash may have left one, with names that have been removed since.
void remove_passing_files(const std::filesystem::path& data_folder) {
  std::error_code none_there;
  for (const char* suffix : {"", ".partial"})
    std::filesystem::remove(data_folder / (std::string(kPassingName) + suffix), none_there);
}

}  // namespace

Downloads::Downloads(net::EventLoop& loop, game::Random& random, std::filesystem::path data_folder)
    : random_(random),
      data_folder_(std::move(data_folder)),
      expiry_(loop, [this] { offers_.clear(); }),
      copying_(loop) {
  remove_passing_files(data_folder_);
}

Downloads::Copy Downloads::make_copy(const std::filesystem::path& data_folder) {
  namespace mapping = boost::interprocess;
  Copy copy;
  try {
    const std::filesystem::path original = store::database_in(data_folder);
    const std::filesystem::path file = data_folder / kPassingName;
    // To fill the disk would stop every match.
    if (store::spare_room(data_folder) / 2 < std::filesystem::file_size(original))
      throw std::runtime_error("the disk has too little room");
    store::Database database = store::open_for_reading(original);
    store::copy_database(database, file);
    const auto region = std::make_shared<mapping::mapped_region>(
        mapping::file_mapping(file.c_str(), mapping::read_only), mapping::read_only);
    copy = {{static_cast<const char*>(region->get_address()), region->get_size()}, region};
  } catch (const std::exception& failure) {
    spdlog::error("a backup to download could not be made: {}", failure.what());
  }
  remove_passing_files(data_folder);
  return copy;
}

void Downloads::prepare(const Peer& peer, DeviceId device, const Done<std::string>& done) {
  if (!peer.confidential) return done(ErrorCode::not_confidential);
  copying_.run(std::bind_front(make_copy, data_folder_), [=, this](const Copy& copy) {
    if (!copy.owner) return done(ErrorCode::backup_failed);
    const std::string code = play::new_code(random_, play::kClubTokenLength);
    std::erase_if(offers_, [&](const auto& entry) { return entry.second.device == device; });
    offers_.emplace(crypto::sha256(code), Offer{copy, peer.device_key, device});
    expiry_.start(std::chrono::minutes(1));
    done(code);
  });
}

net::HttpAnswer Downloads::answer(const net::HttpRequest& request) {
  const auto found = offers_.find(crypto::sha256(request.token));
  if (request.method != "POST" || !request.confidential || found == offers_.end() ||
      found->second.device_key != request.device_key)
    return {403, "Only an operator can download a backup, and only over HTTPS.\n"};
  const Offer offer = offers_.extract(found).mapped();
  log_act(offer.device, "a backup downloaded");
  return {.status = 200,
          .type = "application/vnd.sqlite3",
          .headers = {{"Cache-Control", "no-store"}},
          .lasting_body = offer.copy.bytes,
          .body_owner = offer.copy.owner};
}

}  // namespace rummi::admin
