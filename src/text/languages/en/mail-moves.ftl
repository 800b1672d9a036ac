### What a player has done in a game, and how a game has ended.
### $is_own is yes where the mail tells the reader of their own action.

## Headlines. $moves is one move with its number, or two in a game at odds.

acted-played = { $is_own ->
    [yes] You played { $moves }.
   *[no] { $opponent } played { $moves }.
}

acted-played-first-of-two = You played { $moves }. Now make your second move.
acted-played-and-offered = You played { $moves }, and offered a draw.
acted-offered = You have offered { $opponent } a draw.

acted-declined = { $is_own ->
    [yes] You have declined the draw. The game goes on.
   *[no] { $opponent } has declined your draw. The game goes on.
}

acted-still-thinking = { $is_own ->
    [yes] { $opponent } has been told that you are still thinking.
   *[no] { $opponent } is still thinking.
}

acted-conditions-noted = Your conditional moves are noted.
acted-conditions-dropped = Your conditional moves are dropped.

acted-message = { $is_own ->
    [yes] Your message has gone to { $opponent }.
   *[no] { $opponent } has sent you a message.
}

acted-gift = { $is_own ->
    [yes] { $days ->
        [one] You have given { $opponent } { $days } day more.
       *[other] You have given { $opponent } { $days } days more.
    }
   *[no] { $days ->
        [one] { $opponent } has given you { $days } day more.
       *[other] { $opponent } has given you { $days } days more.
    }
}

## What follows the headline.

acted-offer-stands = Your offer stands until { $opponent } accepts it, declines it or moves.

acted-may-take-longer = { $days ->
    [one] This move may now take more than { $days } day with no penalty (rule C5). The clock keeps running.
   *[other] This move may now take more than { $days } days with no penalty (rule C5). The clock keeps running.
}

acted-draw-was-declined = The draw was declined.

acted-conditional-moves = { $count ->
    [one] The last move below was a conditional one, left in advance and played at once.
   *[other] The later moves below were conditional ones, left in advance and played at once.
}

acted-said = { $is_own ->
    [yes] You said:
   *[no] { $opponent } says:
}

acted-words-kept-back = The other words in your mail were not passed on.
acted-how-to-say = To send { $opponent } a message, begin a line with “say”.
acted-muted = Your message was not passed on.

acted-penalised = { $days ->
    [one] This move took more than { $days } day with no notice, so it cost you { $span } (rule C6).
   *[other] This move took more than { $days } days with no notice, so it cost you { $span } (rule C6).
}

acted-ended-leave = This move has ended your leave, and your clocks are running again.
acted-started-clocks = This move has started your clocks again, in all your games.

## The end of a game.

end-won = { $ending ->
    [checkmate] You have won against { $opponent }, by checkmate.
    [resignation] You have won against { $opponent }, by resignation.
    [time] You have won against { $opponent }, on time.
   *[ruling] You have won against { $opponent }, by the organiser's decision.
}

end-lost = { $ending ->
    [checkmate] { $opponent } has won, by checkmate.
    [resignation] { $opponent } has won, by resignation.
    [time] You have lost on time against { $opponent }.
   *[ruling] { $opponent } has won, by the organiser's decision.
}

end-drawn = { $ending ->
    [stalemate] Your game against { $opponent } is drawn by stalemate.
    [insufficient-material] Your game against { $opponent } is drawn because neither side can mate.
    [fivefold-repetition] Your game against { $opponent } is drawn by fivefold repetition.
    [seventy-five-moves] Your game against { $opponent } is drawn after 75 moves with no capture or pawn move.
    [threefold-repetition] Your game against { $opponent } is drawn by threefold repetition.
    [fifty-moves] Your game against { $opponent } is drawn after 50 moves with no capture or pawn move.
    [agreement] Your game against { $opponent } is drawn by agreement.
   *[ruling] Your game against { $opponent } is drawn by the organiser's decision.
}

end-void = Your game against { $opponent } is closed with no result.
end-deadline = The deadline was { $deadline }, and no move had been played by then (rule C4).

end-deadline-penalty = { $penalty ->
    [one] { $long ->
        [one] It included the penalty of { $penalty } day for a move of more than { $long } day (rule C6).
       *[other] It included the penalty of { $penalty } day for a move of more than { $long } days (rule C6).
    }
   *[other] { $long ->
        [one] It included the penalty of { $penalty } days for a move of more than { $long } day (rule C6).
       *[other] It included the penalty of { $penalty } days for a move of more than { $long } days (rule C6).
    }
}

end-how-to-appeal = If illness or lost mail was the cause, reply and tell us. Your words go to the organisers, who can reopen the game.

## An organiser's ruling.

ruling-end-undone = The organiser has taken back the end of this game.
ruling-moves-undone = The organiser has taken back { $moves }.

ruling-time-given = { $is_to_reader ->
    [yes] The organiser has given you { $span } more.
   *[no] The organiser has given { $opponent } { $span } more.
}

ruling-reopened = This game has been reopened.
ruling-reason = The reason given:
ruling-conditions-dropped = Any conditional moves in this game are dropped.

## Taking a move back. $last is that move.

acted-asked-take-back = { $is_own ->
    [yes] We have asked { $opponent } whether you may take back { $last }. Until they agree, it stands.
   *[no] { $opponent } asks to take back { $last }.
}

acted-how-to-answer-take-back = Reply “accept” to allow it, or “decline”. Any move of yours declines it too.

acted-refused-take-back = { $is_own ->
    [yes] We have told { $opponent } that { $last } stands.
   *[no] { $opponent } does not agree to take back { $last }, so it stands.
}

acted-allowed-take-back = { $is_own ->
    [yes] You have let { $opponent } take their move back.
   *[no] { $opponent } has let you take your move back.
}
