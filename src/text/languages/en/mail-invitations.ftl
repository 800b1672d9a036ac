### Mails about an invitation to a friendly game or, where $is_ladder is yes, a challenge on the ladder.
### $name is the other player. In a pair reply-… and reply-…-meaning, the first is words to type.

invitation-subject = { $is_ladder ->
    [yes] A ladder game with { $name }
   *[no] A game with { $name }
}

## It has been made.

invitation-sent = { $is_ladder ->
    [yes] Your challenge has gone to { $name }.
   *[no] Your invitation has gone to { $name }.
}

invitation-received = { $is_ladder ->
    [yes] { $name } challenges you on the ladder.
   *[no] { $name } invites you to a friendly game by email.
}

reply-accept = accept
reply-accept-meaning = agrees to play
reply-decline = decline
reply-decline-meaning = says no, thank you; it costs you nothing

## A challenge to play at the club has been accepted.

invitation-accepted = Your ladder game against { $name } is on.
invitation-play-by = Please play it at the club by { $until }. Until then neither of you can make or accept another challenge.
invitation-how-to-play = Choose colours at the board, by a pawn from a closed hand. You each have 60 minutes plus 10 seconds a move. Record the moves until your last 5 minutes (rule L6).
replies-afterwards = Afterwards, reply with one of these
reply-withdraw-challenge = withdraw challenge
reply-withdraw-challenge-meaning = calls the game off, at no cost

## It has come to nothing.

invitation-declined = { $is_ladder ->
    [yes] { $name } has declined your challenge.
   *[no] { $name } has declined your invitation.
}

invitation-you-declined = { $is_ladder ->
    [yes] You have declined the challenge, and { $name } has been told.
   *[no] You have declined the invitation, and { $name } has been told.
}

invitation-you-withdrew = { $is_ladder ->
    [yes] Your ladder game with { $name } is called off, and they have been told.
   *[no] Your invitation is withdrawn, and { $name } has been told.
}
invitation-withdrawn = { $is_ladder ->
    [yes] { $name } has called off your ladder game.
   *[no] { $name } has withdrawn the invitation.
}
invitation-no-cost = It costs neither of you anything.

invitation-yours-lapsed = { $is_ladder ->
    [yes] Your challenge to { $name } has lapsed.
   *[no] Your invitation to { $name } has lapsed.
}

invitation-ask-again = { $is_ladder ->
    [yes] It costs nothing. To ask again, reply “challenge { $name }”.
   *[no] It costs nothing. To ask again, reply “play { $name }”.
}

invitation-theirs-lapsed = { $is_ladder ->
    [yes] The challenge from { $name } has lapsed.
   *[no] The invitation from { $name } has lapsed.
}

## Its terms.

invitation-by-email = The game is by email, at { $rate }, and colours are drawn by lot.
invitation-at-club = The game is played at the club.

invitation-stands = { $is_ladder ->
    [yes] The challenge stands until { $until }.
   *[no] The invitation stands until { $until }.
}

## Reaching an opponent. $details is an address, a phone number or both.

reach-by-reply = To write to { $name }, reply with “say” and your words.
reach-details = You can reach { $name } at { $details }.
said-subject = Your game with { $opponent }
