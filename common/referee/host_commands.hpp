// The decisions about the commands that only the host may give.
#pragma once

#include "referee/decisions.hpp"

namespace rummi::referee {

Decision for_host(const Situation& now, game::Seat host, const request::SetRules& wish);
Decision for_host(const Situation& now, game::Seat host, const request::MoveSeat& wish);
Decision for_host(const Situation& now, game::Seat host, const request::AddComputer& wish);
Decision for_host(const Situation& now, game::Seat host, const request::SetLevel& wish);
Decision for_host(const Situation& now, game::Seat host, const request::RemoveSeat& wish);
Decision for_host(const Situation& now, game::Seat host, const request::AllowHints& wish);
Decision for_host(const Situation& now, game::Seat host, const request::AllowSpectators& wish);
Decision for_host(const Situation& now, game::Seat host, const request::SetHandicap& wish);
Decision for_host(const Situation& now, game::Seat host, const request::StartMatch& wish);
Decision for_host(const Situation& now, game::Seat host, const request::LendSeat& wish);
Decision for_host(const Situation& now, game::Seat host, const request::GiveSeat& wish);
Decision for_host(const Situation& now, game::Seat host, const request::RefuseClaim& wish);
Decision for_host(const Situation& now, game::Seat host, const request::AbandonMatch& wish);

}  // namespace rummi::referee
