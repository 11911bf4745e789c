#include "protocol/invite.hpp"
#include "wording.hpp"

namespace rummi::client {

QString Wording::error(const v1::Error& error) {
  const quint32 number = error.argument();
  switch (error.code()) {
    case v1::ERROR_TILE_TAKEN: return tr("Tiles that were on the table must stay on it.");
    case v1::ERROR_NOT_YOUR_TILE: return tr("That tile is not on your rack.");
    case v1::ERROR_INVALID_SET: return tr("Every set must be a group or a run.");
    case v1::ERROR_NOTHING_PLAYED: return tr("Lay at least one tile from your rack, or draw.");
    case v1::ERROR_OPENING_TOUCHES_TABLE:
      return tr("Your opening must come from your rack alone. Leave the table’s sets as they were.");
    case v1::ERROR_OPENING_TOO_LOW: return tr("Your opening must be worth at least %1.").arg(number);
    case v1::ERROR_JOKER_NEEDS_NEW_SET: return tr("A freed joker must go into a new set.");
    case v1::ERROR_NOT_YOUR_TURN: return tr("It is not your turn yet.");
    case v1::ERROR_STALE_TURN: return tr("That turn had already ended.");

    case v1::ERROR_SERVER_TOO_OLD:
    case v1::ERROR_UNKNOWN_COMMAND:
      return tr("The server needs updating: it is older than your Rummi. Tell whoever runs it.");
    case v1::ERROR_BAD_NAME: return tr("A name needs from 1 to %1 characters.").arg(number);
    case v1::ERROR_BAD_CHAT: return tr("A message needs from 1 to %1 characters.").arg(number);
    case v1::ERROR_BAD_RULES: return tr("The server does not accept those rules.");

    case v1::ERROR_NO_SUCH_ROOM:
      return tr("There is no room with that code on this server. Check the code with the host.");
    case v1::ERROR_ROOM_FULL: return tr("That room is full. You can ask the host for a seat, or watch.");
    case v1::ERROR_MATCH_BEGUN: return tr("That match has already begun. You can still watch it.");
    case v1::ERROR_NOT_IN_ROOM:
    case v1::ERROR_NOT_SEATED: return tr("You have no seat in this room.");
    case v1::ERROR_ALREADY_IN_ROOM: return tr("Leave this room first.");
    case v1::ERROR_NOT_HOST: return tr("Only the host can do that.");
    case v1::ERROR_NO_SUCH_SEAT:
    case v1::ERROR_NOT_NOW: return tr("That cannot be done now.");
    case v1::ERROR_TOO_FEW_PLAYERS: return tr("A match needs at least two players.");
    case v1::ERROR_PAUSED: return tr("The match is paused.");
    case v1::ERROR_NO_SPECTATORS: return tr("The host does not allow spectators.");
    case v1::ERROR_REMOVED_BY_HOST: return tr("The host has removed you from the room.");
    case v1::ERROR_SEAT_TAKEN:
      return tr("You have entered this room from another window, and the match goes on there.");
    case v1::ERROR_ROOM_CLOSED: return tr("The room has closed.");
    case v1::ERROR_ROOM_DAMAGED: return tr("The server’s copy of that match is damaged. Tell whoever runs it.");

    case v1::ERROR_NO_HINTS: return tr("The host does not allow hints.");
    case v1::ERROR_NO_SUCH_ROUND: return tr("That round has not ended, or you did not play in it.");
    case v1::ERROR_STORAGE_FAILING:
      return tr("The server cannot save just now: its disk may be full. Try again in a moment.");
    case v1::ERROR_SHUTTING_DOWN: return tr("The server is shutting down. Try again in a moment.");
    case v1::ERROR_HELLO_TOO_LATE: return tr("The connection is too slow. Try again.");
    case v1::ERROR_MESSAGE_TOO_LARGE: return tr("That was too much to send at once.");
    case v1::ERROR_TOO_MANY_MESSAGES: return tr("That was too fast for the server. Wait a moment.");
    case v1::ERROR_TOO_MANY_CONNECTIONS:
      return tr("There are too many connections from your network. Close some windows.");
    case v1::ERROR_TOO_MANY_ROOMS:
      return tr("You have too many unfinished matches on this server. Finish or leave one first.");
    case v1::ERROR_TOO_MANY_WRONG_CODES:
      return tr("There have been too many wrong codes. Wait a minute, and try again.");
    case v1::ERROR_TOO_MANY_NEW_PLAYERS:
      return tr("Too many new players have come from your network. Wait a minute, and try again.");
    case v1::ERROR_SERVER_FULL: return tr("The server is full. Try again later.");
    case v1::ERROR_WRONG_PASSWORD:
      return tr("Making a room on this server takes its password. Ask whoever runs it for their link, which has it.");
    case v1::ERROR_WRONG_TRANSFER_CODE:
      return tr("That code is wrong, used or too old. Get a new one, and check that the server is the same.");
    case v1::ERROR_TOO_MANY_GUESSES: return tr("There have been too many wrong tries. Wait a minute, and try again.");
    case v1::ERROR_BANNED: return tr("Whoever runs this server has banned you from it.");
    case v1::ERROR_NAME_REMOVED: return tr("You have had your name removed from this server.");
    case v1::ERROR_IDENTITY_MOVED:
      return tr("Whoever runs this server has moved your place on it to another computer.");
    default: return tr("The server refused that (code %1).").arg(static_cast<int>(error.code()));
  }
}

QString Wording::failure(const Failure& failure, const Server& server) {
  const QString address = Wording::server(server);
  switch (failure.kind) {
    case Failure::Kind::unknown_host:
      return tr("There is no server called %1. Check the spelling, and that you are online.").arg(address);
    case Failure::Kind::refused:
      return tr("Nothing answers at %1. Check the address, and that the server or the host’s Rummi is running.")
          .arg(address);
    case Failure::Kind::timed_out:
      return tr("%1 did not answer in time. Check your connection, and ask the host to check their firewall.")
          .arg(address);
    case Failure::Kind::not_rummi:
      return tr("What answers at %1 is not a working Rummi server. Check the address.").arg(address);
    case Failure::Kind::unknown_key:
      return tr("This is your first visit to %1. Its key is:").arg(address) + "\n\n" +
             QString::fromStdString(protocol::in_fours(failure.detail.toStdString())) + "\n\n" +
             tr("Ask the host whether theirs matches: they see it under “How friends join”. Rummi will remember it.");
    case Failure::Kind::wrong_key:
      return tr("The server at %1 is not the one that the invite is for, so Rummi has told it nothing. Ask the host "
                "for a new invite.")
          .arg(address);
    case Failure::Kind::changed_key:
      return tr("The key of %1 has changed. It may have been set up anew, or someone may be posing as it, so Rummi has "
                "told it nothing. Ask the host for a new invite.")
          .arg(address);
    case Failure::Kind::own_server:
      return tr("Rummi could not start its server on this computer: %1").arg(failure.detail);
    case Failure::Kind::cannot_save:
      return tr("Rummi cannot save in %1. Check that the disk is not full.").arg(failure.detail);
    case Failure::Kind::turned_away: break;
  }
  return error(failure.error);
}

}  // namespace rummi::client
