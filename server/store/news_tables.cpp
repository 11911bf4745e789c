#include "store/news_tables.hpp"

#include "store/member_tables.hpp"
#include "store/result_tables.hpp"

namespace rummi::store {
namespace {

using Kind = play::NewsKind;

struct StoredNews {
  ClubId club{};
  Kind kind{};
  MemberId by{};
  std::int64_t device = 0;
};

std::optional<StoredNews> stored_news(Database& database, PlayerId player, std::int64_t id) {
  Rows row = database.query("SELECT club_id, kind, by_member, device_id FROM club_news WHERE id = ? AND player_id = ?",
                            id, player);
  if (!row.next()) return std::nullopt;
  return StoredNews{static_cast<ClubId>(row.integer(0)), static_cast<Kind>(row.integer(1)), MemberId{row.integer(2)},
                    row.integer(3)};
}

/// A keeper's invitation needs no approval, and that of someone who has gone since always does. A guest with a member's
/// name is probably that member, which a keeper must decide.
Error accept_invitation(Database& database, const StoredNews& news, clubs::Application application,
                        const ClubLimits& limits) {
  const auto needs_approval = database.integer("SELECT needs_approval FROM clubs WHERE id = ?", news.club);
  if (!needs_approval) return ErrorCode::no_such_club;
  const auto inviter =
      static_cast<play::ClubRole>(database.integer("SELECT role FROM club_members WHERE id = ?", news.by).value_or(0));
  application.same_person = true;
  application.needs_approval = inviter < (needs_approval != 0 ? play::ClubRole::keeper : play::ClubRole::member);
  return apply_to_club(database, news.club, application, limits, {});
}

Error undo_device(Database& database, const StoredNews& news, PlayerId player) {
  const auto member =
      database.integer("SELECT member_id FROM member_devices WHERE id = ? AND NOT dropped", news.device);
  if (!member) return {};
  return act_on_member(
      database, news.club,
      {.act = play::MemberAct::drop_device, .by = player, .member = MemberId{*member}, .device = news.device}, {});
}

}  // namespace

void add_news(Database& database, ClubId club, const clubs::News& news, const clubs::Member* by) {
  if (news.kind >= Kind::sheet_entered) {
    database.run("DELETE FROM club_news WHERE player_id = ? AND club_id = ? AND kind = ? AND by_member = ?",
                 news.player, club, news.kind, by != nullptr ? by->id : MemberId::none);
  } else if (news.kind != Kind::device_added) {
    forget_stale_news(database, club, news.player);
  }
  database.run("INSERT INTO club_news SELECT NULL, ?, id, name, ?, ?, ?, ? FROM clubs WHERE id = ?", news.player,
               news.kind, by != nullptr ? by->id : MemberId::none, by != nullptr ? by->name : std::string(),
               news.device, club);
}

void forget_stale_news(Database& database, ClubId club, PlayerId doer) {
  database.run("DELETE FROM club_news WHERE player_id = ? AND club_id = ? AND kind <> ? AND kind < ?", doer, club,
               Kind::device_added, Kind::sheet_entered);
}

std::vector<play::ClubNews> news_for(Database& database, PlayerId player) {
  std::vector<play::ClubNews> news;
  Rows rows = database.query(
      "SELECT n.id, kind, club_name, by_name, (SELECT v.kind FROM member_devices d JOIN devices v USING (player_id) "
      "WHERE d.id = device_id ORDER BY last_used_at DESC) "
      "FROM club_news n WHERE player_id = ? ORDER BY n.id LIMIT 50",
      player);
  while (rows.next())
    news.push_back({rows.integer(0), static_cast<Kind>(rows.integer(1)), rows.text(2), rows.text(3),
                    static_cast<play::DeviceKind>(rows.integer(4))});
  return news;
}

Result<clubs::Concerned, ErrorCode> answer_news(Database& database, PlayerId player,
                                                const play::request::AnswerNews& answer, const ClubLimits& limits,
                                                std::int64_t time) {
  const auto news = stored_news(database, player, answer.id);
  if (!news) return clubs::Concerned{};
  Error refusal;
  if (answer.accept && news->kind == Kind::invited)
    refusal = accept_invitation(database, *news, {.player = player, .time = time}, limits);
  if (answer.accept && news->kind == Kind::device_added) refusal = undo_device(database, *news, player);
  if (refusal) return refusal.code;
  database.run("DELETE FROM club_news WHERE id = ?", answer.id);
  return clubs::Concerned{answer.accept ? news->club : ClubId::none};
}

Result<clubs::Concerned, ErrorCode> invite_guest(Database& database, PlayerId player,
                                                 const play::request::InviteGuest& guest) {
  const MatchId match = read_match_id(guest.match);
  const auto club = static_cast<ClubId>(
      database.integer("SELECT club_id FROM club_matches WHERE match_id = ? AND NOT carried AND month > 0", match)
          .value_or(0));
  const clubs::Roster roster = roster_of(database, club);
  const clubs::Member* inviter = clubs::member_held_by(roster, player);
  if (inviter == nullptr || !inviter->is_admitted()) return ErrorCode::no_such_club;
  // Otherwise someone could join by the link, and then pick which of their matches as a guest should count.
  if (!database.integer("SELECT 1 FROM club_results WHERE match_id = ? AND member_id = ?", match, inviter->id))
    return ErrorCode::not_seated;
  const auto invited = database.integer(
      "SELECT player_id FROM club_results JOIN match_seats USING (match_id, seat) JOIN players p ON p.id = player_id "
      "WHERE match_id = ? AND seat = ? AND member_id IS NULL AND NOT erased AND NOT banned",
      match, guest.seat);
  if (!invited) return ErrorCode::not_now;

  database.run("UPDATE club_results SET invited = 1 WHERE match_id = ? AND seat = ?", match, guest.seat);
  give_invited_results(database, club);
  if (role_in(database, club, PlayerId{*invited}) == play::ClubRole::none)
    add_news(database, club, {PlayerId{*invited}, Kind::invited}, inviter);
  return clubs::Concerned{club, PlayerId{*invited}};
}

}  // namespace rummi::store
