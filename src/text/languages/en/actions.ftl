### The name of each thing that we may ask a member about.
### A question can hold any number of these, so they are entries of a list and not sentences. Each is an infinitive.
### The messages in mail-questions.ftl that take $action hold them, and can also set them after a colon.
### $is_own is no where an organiser acts for a member.

## In a game.

action-play = play { $moves }

action-give-time = { $is_own ->
    [yes] { $days ->
        [one] give your opponent { $days } day
       *[other] give your opponent { $days } days
    }
   *[no] { $days ->
        [one] give their opponent { $days } day
       *[other] give their opponent { $days } days
    }
}

action-offer-draw = offer a draw
action-accept-draw = accept the draw
action-decline-draw = decline the draw
action-claim-draw = claim a draw
action-ask-take-back = ask to take back { $last }
action-allow-take-back = let { $last } be taken back
action-refuse-take-back = refuse to let { $last } be taken back
action-resign = resign
action-still-thinking = say that you are still thinking

action-say = { $is_own ->
    [yes] send your message
   *[no] send their message
}

action-drop-conditions = { $is_own ->
    [yes] drop your conditional moves
   *[no] drop their conditional moves
}

action-leave-conditions = leave the conditional moves below

# $actions is a list of those above.
action-in-game = { $actions } in game { $game } against { $opponent }

## Leave, invitations and passes.

action-book-leave = { $days ->
    [one] take leave for { $dates } ({ $days } day)
   *[other] take leave for { $dates } ({ $days } days)
}

action-cancel-leave = { $is_own ->
    [yes] cancel your leave for { $dates }
   *[no] cancel their leave for { $dates }
}

action-end-leave = { $is_own ->
    [yes] end your leave now
   *[no] end their leave now
}

action-invite = { $is_unrated ->
    [yes] invite { $opponent } to an unrated game at { $rate }
   *[no] invite { $opponent } to a game at { $rate }
}

action-answer-invitation = { $accept ->
    [yes] accept the invitation from { $name }
   *[no] decline the invitation from { $name }
}

action-renew-password = { $is_own ->
    [yes] replace the password for your chess program
   *[no] replace the password for their chess program
}

action-renew-calendar = { $is_own ->
    [yes] replace the address of your calendar
   *[no] replace the address of their calendar
}

action-get-mail = get the mail that you asked for
action-say-to = { $is_own ->
    [yes] send your words to { $name }
   *[no] send their words to { $name }
}
action-think-in-all = { $is_own ->
    [yes] say that you are still thinking, in every game that waits for you
   *[no] say that they are still thinking, in every game that waits for them
}

# An organiser acts for the member $name. $action is any other message in this file.
action-for-member = { $action }, for { $name }

## Settings.

action-set-letters = { $letters ->
    [german] use German piece letters
    [french] use French piece letters
    [spanish] use Spanish piece letters
    [dutch] use Dutch piece letters
   *[english] use English piece letters
}

action-set-zone = see times as they are in { $zone }
action-set-club-zone = see times as they are at the club
action-chat-on = have a move among other words played after an hour, and the words passed on
action-chat-off = be asked about a move that stands among other words
action-confirm-on = confirm each move before it is played

action-confirm-off = { $is_own ->
    [yes] have your moves played without confirming them
   *[no] have their moves played without confirming them
}

action-daily-on = get one mail a day in place of one for each move
action-daily-off = get a mail for each move

action-receipts-on = { $is_own ->
    [yes] get a receipt for each of your moves
   *[no] get a receipt for each of their moves
}

action-receipts-off = { $is_own ->
    [yes] stop the receipts for your moves
   *[no] stop the receipts for their moves
}

action-plain-on = get mail as plain text only
action-move-mails = { $is_on ->
    [yes] get a mail for each move
   *[no] get a mail for a move only where time is short
}
action-share-address = { $is_on ->
    [yes] let opponents see the email address
   *[no] keep the email address from opponents
}
action-share-phone = { $is_on ->
    [yes] let opponents see the phone number
   *[no] keep the phone number from opponents
}
action-set-phone = give the club the phone number { $phone }
action-remove-phone = have the phone number forgotten
action-plain-off = get mail with pictures

## The ladder, tournaments and results.

action-enter-ladder = enter the ladder

action-leave-ladder = { $is_own ->
    [yes] leave the ladder, and give up your rung
   *[no] leave the ladder, and give up their rung
}

action-pause-ladder = pause on the ladder
action-resume-ladder = play again on the ladder
action-challenge = challenge { $opponent } on the ladder

action-withdraw-challenge = { $is_own ->
    [yes] call off your game with { $opponent }
   *[no] call off their game with { $opponent }
}

action-enter = enter { $competitions }
action-withdraw = withdraw from { $competition }

# $summary is as in “Ann Archer beat Bob Baker on 5 January 2027 (Ladder)”.
action-report = report a game played, in which { $summary }

action-digest-on = get the weekly digest
action-digest-off = stop the weekly digest

action-confirm-result = { $outcome ->
    [win] confirm that { $first } beat { $second }
    [draw] confirm that { $first } drew with { $second }
   *[forfeit] confirm that { $second } declined a challenge from { $first }
}

action-dispute-result = { $outcome ->
    [win] dispute that { $first } beat { $second }
    [draw] dispute that { $first } drew with { $second }
   *[forfeit] dispute that { $second } declined a challenge from { $first }
}
