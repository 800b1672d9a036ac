### A message that says what has been done has a .would, which a preview says in its place.

## One of a member's details in a list. $label is one of the labels below.

detail-given = { $label } { $is }
detail-removed = no { $label } (was { $was })
detail-changed = { $label } { $is } (was { $was })

## The labels and values of details.

detail-name = name
detail-address = address
detail-phone = phone
detail-guest-from = guest from
detail-zone = time zone
detail-contact = contact
detail-junior = junior
detail-guardian = guardian
detail-organiser = organiser
detail-ecf-code = ECF code
detail-membership = membership
detail-expiry = expiry
detail-piece-letters = piece letters
detail-confirms-moves = confirms moves
detail-yes = yes
detail-no = no

## What an organiser's command has done to a member. $details is a list of the above.

done-added = { $name } is added as member { $id }.
    .would = { $name } would be added as member { $id }.
done-added-with = { $name } is added as member { $id }, { $details }.
    .would = { $name } would be added as member { $id }, { $details }.
done-namesake = Another member has the same name.
done-unchanged = { $name } is unchanged.
    .would = { $name } would stay unchanged.
done-edited = { $name }: { $details }.
    .would = { $name } would have: { $details }.
done-keys-renewed = { $name } has new keys; those in earlier mails no longer count.
    .would = { $name } would get new keys; those in earlier mails would no longer count.
done-suspended-until = { $name } is suspended from { $from } until { $until }.
    .would = { $name } would be suspended from { $from } until { $until }.
done-suspended = { $name } is suspended from { $from } until further notice.
    .would = { $name } would be suspended from { $from } until further notice.
done-loss-taken-back = The loss on time in game { $game } is taken back.
    .would = The loss on time in game { $game } would be taken back.
done-penalty-taken-back = A penalty in game { $game } is taken back.
    .would = A penalty in game { $game } would be taken back.
done-resumed = { $name } is back, and their clocks run again.
    .would = { $name } would be back, and their clocks would run again.
done-retired = { $name } is retired, and gets no more mail. You can bring them back.
    .would = { $name } would be retired, and get no more mail. You could bring them back.
done-erased = { $name } is erased for good, and their games stay under the name { $alias }.
    .would = { $name } would be erased for good, and their games would stay under the name { $alias }.
done-unsettled = { $game } stands still, until you set its result.
    .would = { $game } would stand still, until you set its result.
done-needs-contact = { $name } needs a new contact, and gets no mail until then.
    .would = { $name } would need a new contact, and get no mail until then.
done-acted-for = The command for { $name } is carried out, and they have been told.
    .would = The command for { $name } would be carried out, and they would be told.
done-because = Reason: { $reason }

## The lines that sum up the import of a roster or a rating list.

import-add = Add { $name }
import-add-with = Add { $name }: { $details }
import-change = Change { $name }: { $details }
import-stays-retired = Leave { $name } retired
import-not-in-roster = Not in the file, and left as they are: { $names }
import-roster-totals = { $added } new, { $changed } changed, { $unchanged } unchanged.
import-rated = { $name }: { $details }
import-row-unread = The ratings of { $name } stay, since { $fault }.
import-not-in-list = Not in the list, so their ratings stay: { $names }
import-rating-totals = Ratings of { $month }: { $found } found, { $changed } changed, { $without_code } with no ECF code.

## What has been done to a game. $game is its title, as in “Game 1: Ann v Bob”.

done-begun = { $game } begins.
    .would = { $game } would begin.
done-imported = { $to_move ->
    [white] { $game } goes on here, with White to move.
   *[black] { $game } goes on here, with Black to move.
}
    .would = { $to_move ->
        [white] { $game } would go on here, with White to move.
       *[black] { $game } would go on here, with Black to move.
    }
done-released = { $game }: the clock of { $name } runs again.
    .would = { $game }: the clock of { $name } would run again.
done-other-colours = Please check it: the pairing gave White to { $name }. If the names are the wrong way round, the result may be too.
done-needs-award = Its match is not decided, and waits for you to award it.
    .would = Its match would not be decided, and would wait for you to award it.
done-outages = The outages are corrected, and whoever now has an earlier deadline is sent it.
    .would = The outages would be corrected, and whoever then has an earlier deadline would be sent it.
done-spared = These games keep the time, since too little would be left: { $games }.
    .would = These games would keep the time, since too little would be left: { $games }.

## A ruling on a game.

done-ending-undone = { $game }: the ending is taken back.
    .would = { $game }: the ending would be taken back.
done-undone = { $game }: { $moves } taken back.
    .would = { $game }: { $moves } would be taken back.
done-time-given = { $game }: { $name } is given { $span }.
    .would = { $game }: { $name } would be given { $span }.
done-reinstated = { $game }: reinstated.
    .would = { $game } would be reinstated.
done-voided = { $game } is closed with no result.
    .would = { $game } would be closed with no result.
done-result-set = { $game }: the result is { $score }.
    .would = { $game }: the result would be { $score }.

## What has been done on the ladder.

done-season = Season { $season } of the ladder begins with { $players } players, { $top } at the top.
    .would = Season { $season } of the ladder would begin with { $players } players, { $top } at the top.
done-left-out = Left out, for want of ECF membership or an address (rule L1): { $names }.
    .would = These would be left out, for want of ECF membership or an address (rule L1): { $names }.
done-membership-unknown = Membership not known: { $names }.
done-placed = { $name } is on the ladder.
    .would = { $name } would be on the ladder.
done-placed-at = { $name } is on the ladder, at rung { $rung }.
    .would = { $name } would be on the ladder, at rung { $rung }.
done-removed = { $name } is off the ladder.
    .would = { $name } would be off the ladder.
done-paused = { $is_paused ->
    [yes] { $name } is paused on the ladder.
   *[no] { $name } is active again on the ladder.
}
    .would = { $is_paused ->
        [yes] { $name } would be paused on the ladder.
       *[no] { $name } would be active again on the ladder.
    }
done-club-closed = The club is closed from { $first } to { $last }; those dates do not count towards the lapse of a challenge.
    .would = The club would be closed from { $first } to { $last }; those dates would not count towards the lapse of a challenge.
done-play-off-set = The play-off is on { $date }. The ladder closes at 09:00 that day.
    .would = The play-off would be on { $date }. The ladder would close at 09:00 that day.
done-arranged = A ladder game between { $one } and { $other } is arranged.
    .would = A ladder game between { $one } and { $other } would be arranged.

## What has been done in a tournament.

done-opened = { $title } is open for entries until the end of { $closes }.
    .would = { $title } would be open for entries until the end of { $closes }.
done-entered = Entered for { $title }: { $names }.
    .would = These would be entered for { $title }: { $names }.
done-withdrawn = { $name } is withdrawn from { $title }.
    .would = { $name } would be withdrawn from { $title }.
done-estimated = { $name } is estimated at { $rating } for { $title }, for as long as they have no rating.
    .would = { $name } would be estimated at { $rating } for { $title }, for as long as they have no rating.
done-drawn = { $is_by_hand ->
    [yes] The draw for { $title } is made by hand, with { $players } players. The deadlines are { $dates }.
   *[no] The draw for { $title } is made by lot, with { $players } players. The deadlines are { $dates }.
}
    .would = { $is_by_hand ->
        [yes] The draw for { $title } would be made by hand, with { $players } players. The deadlines would be { $dates }.
       *[no] The draw for { $title } would be made by lot, with { $players } players. The deadlines would be { $dates }.
    }
done-called-off = { $title } is called off.
    .would = { $title } would be called off.
done-entries-extended = { $title } now takes entries until the end of { $closes }.
    .would = { $title } would take entries until the end of { $closes }.
done-extended = { $title }, { $round }: the deadline is now { $until }.
    .would = { $title }, { $round }: the deadline would be { $until }.
done-extended-for = { $title }, { $round }: the deadline for { $name } is now { $until }.
    .would = { $title }, { $round }: the deadline for { $name } would be { $until }.
done-awarded = { $title }, { $round }: the match is awarded to { $winner }.
    .would = { $title }, { $round }: the match would be awarded to { $winner }.

## What has been done to a result. $result is a result-in-full.

done-recorded = Result { $number } is recorded: { $result }.
    .would = Result { $number } would be recorded: { $result }.
done-upheld = Result { $number } stands: { $result }.
    .would = Result { $number } would stand: { $result }.
done-annulled = Result { $number } is annulled: { $result }.
    .would = Result { $number } would be annulled: { $result }.
done-corrected = Result { $number } is corrected: { $result }.
    .would = Result { $number } would be corrected: { $result }.
done-listed = { $state ->
    [waiting] Result { $number }: { $result }; waiting.
    [disputed] Result { $number }: { $result }; disputed.
    [referred] Result { $number }: { $result }; referred.
    [annulled] Result { $number }: { $result }; annulled.
   *[counted] Result { $number }: { $result }; counted.
}

## What needs an organiser, in the status and the digest.

chore-abandoned = Game { $game } needs a result: { $name } has left the club.
chore-held = The clock of { $name } stands still in game { $game }, since mail is not getting through. When you have told them, give the command “release game { $game }”.
    .page = The clock of { $name } stands still in game { $game }, since mail is not getting through. When you have told them, restart it.
chore-silent = { $name } has not moved in any game since { $since }.
chore-suspended = { $name } is suspended, and their clocks stand still.
chore-expired = The membership of { $name } ran out on { $on }.
chore-undecided = { $is_disputed ->
    [yes] Result { $number } is disputed: { $result }.
   *[no] Result { $number } has not been confirmed: { $result }.
}
chore-awaits-draw = { $title } has closed, and waits for its draw. Entries: { $entrants }.
chore-at-risk = { $title }, to be finished by { $deadline }: { $matches }.
chore-overdue = That date has passed, and you have until { $until } to extend it, or to record or award a match.
chore-needs-award = { $title }: game { $game } is over, but does not decide { $players }. Please award the match.
chore-idle = { $days ->
    [one] No ladder game for { $days } day: { $names }.
   *[other] No ladder game for { $days } days: { $names }.
}
chore-unknown-on-ladder = Playing in the ladder, with their ECF membership unknown: { $names }.
chore-unknown = Playing in { $title }, with their ECF membership unknown: { $names }.

## What has been done for the whole club. An announcement's own words follow the colon.

done-announced = { $readers ->
    [one] This has gone to { $readers } member:
   *[other] This has gone to { $readers } members:
}
    .would = { $readers ->
        [one] This would go to { $readers } member:
       *[other] This would go to { $readers } members:
    }
done-announced-to = { $readers ->
    [one] This has gone to { $readers } player in { $title }:
   *[other] This has gone to { $readers } players in { $title }:
}
    .would = { $readers ->
        [one] This would go to { $readers } player in { $title }:
       *[other] This would go to { $readers } players in { $title }:
    }
# $rule is the message rule-name.
done-rule-changed = { $rule }: it is now { $is }, and was { $was }. All members are told.
    .would = { $rule }: it would be { $is }, in place of { $was }. All members would be told.
done-dismissed = The mail from { $address } is taken off the list.
    .would = The mail from { $address } would be taken off the list.
done-club-closed-on = The club is closed on { $date }; that date does not count towards the lapse of a challenge.
    .would = The club would be closed on { $date }; that date would not count towards the lapse of a challenge.
chore-unconfirmed = { $count ->
    [one] { $name } mailed “{ $first_line }” on { $date }, and it has not been carried out. It waits for their “yes” or “no” in reply to our question.
   *[other] { $name } mailed { $count } results or commands on { $date }, beginning with “{ $first_line }”, and none has been carried out. They wait for their “yes” or “no” in reply to our question.
}
