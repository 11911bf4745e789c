#pragma once

#include <memory>
#include <utility>

namespace rummi {

/// A member that lets its owner hand out callbacks: they do nothing once it has been destroyed or renewed.
class Lifetime {
 public:
  auto guard(auto callback) const {
    return [alive = std::weak_ptr(token_), callback = std::move(callback)]<class... Args>(Args&&... args) mutable {
      if (!alive.expired()) callback(std::forward<Args>(args)...);
    };
  }

  void renew() { token_ = std::make_shared<char>(); }

 private:
  std::shared_ptr<char> token_ = std::make_shared<char>();
};

}  // namespace rummi
