## One of a member's details in a list. $label is one of the labels below.

detail-given = { $label } { $is }
detail-removed = no { $label } (was { $was })
detail-changed = { $label } { $is } (was { $was })

## The labels and values of details.

detail-name = name
detail-address = address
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
done-added-with = { $name } is added as member { $id }, { $details }.
done-namesake = Another member has the same name.
done-unchanged = { $name } is unchanged.
done-edited = { $name }: { $details }.
done-keys-renewed = { $name } has new keys; those in earlier mails no longer count.
done-suspended-until = { $name } is suspended from { $from } until { $until }.
done-suspended = { $name } is suspended from { $from } until further notice.
done-loss-taken-back = The loss on time in game { $game } is taken back.
done-penalty-taken-back = A penalty in game { $game } is taken back.
done-resumed = { $name } is back, and their clocks run again.
done-retired = { $name } is retired, and gets no more mail.
done-erased = { $name } is erased for good, and their games stay under the name { $alias }.
done-unsettled = { $game } stands still, until you set its result or bring them back.
done-needs-contact = { $name } needs a new contact, and gets no mail until then.
done-acted-for = The command for { $name } is carried out, and they have been told.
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
done-imported = { $to_move ->
    [white] { $game } goes on here, with White to move.
   *[black] { $game } goes on here, with Black to move.
}
done-released = { $game }: the clock of { $name } runs again.
done-outages = The outages are corrected, and whoever now has an earlier deadline is sent it.
done-spared = These games keep the time, since too little would be left: { $games }.

## A ruling on a game.

done-ending-undone = { $game }: the ending is taken back.
done-undone = { $game }: { $moves } taken back.
done-time-given = { $game }: { $name } is given { $span }.
done-reinstated = { $game }: reinstated.
done-result-set = { $game }: the result is { $score }.

## What has been done on the ladder.

done-season = Season { $season } of the ladder begins with { $players } players, { $top } at the top.
done-left-out = Left out, for want of ECF membership or an address (rule L1): { $names }.
done-membership-unknown = Membership not known: { $names }.
done-placed = { $name } is on the ladder.
done-placed-at = { $name } is on the ladder, at rung { $rung }.
done-removed = { $name } is off the ladder.
done-paused = { $is_paused ->
    [yes] { $name } is paused on the ladder.
   *[no] { $name } is active again on the ladder.
}
done-club-closed = The club is closed from { $first } to { $last }; those dates do not count towards the lapse of a challenge.
done-play-off-set = The play-off is on { $date }. The ladder closes at 09:00 that day.
done-arranged = A ladder game between { $one } and { $other } is arranged.

## What has been done in a tournament.

done-opened = { $title } is open for entries until the end of { $closes }.
done-entered = Entered for { $title }: { $names }.
done-withdrawn = { $name } is withdrawn from { $title }.
done-estimated = { $name } is estimated at { $rating } for { $title }, for as long as they have no rating.
done-drawn = { $is_by_hand ->
    [yes] The draw for { $title } is made by hand, with { $players } players. The deadlines are { $dates }.
   *[no] The draw for { $title } is made by lot, with { $players } players. The deadlines are { $dates }.
}
done-called-off = { $title } is called off.
done-entries-extended = { $title } now takes entries until the end of { $closes }.
done-extended = { $title }, { $round }: the deadline is now { $until }.
done-extended-for = { $title }, { $round }: the deadline for { $name } is now { $until }.
done-awarded = { $title }, { $round }: the match is awarded to { $winner }.

## What has been done to a result. $result is a result-in-full.

done-recorded = Result { $number } is recorded: { $result }.
done-upheld = Result { $number } stands: { $result }.
done-annulled = Result { $number } is annulled: { $result }.
done-corrected = Result { $number } is corrected: { $result }.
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
chore-suspended = { $name } is suspended, and their clocks stand still.
chore-expired = The membership of { $name } ran out on { $on }.
chore-undecided = { $is_disputed ->
    [yes] Result { $number } is disputed: { $result }.
   *[no] Result { $number } has not been confirmed: { $result }.
}
chore-awaits-draw = { $title } has closed, and waits for its draw. Entries: { $entrants }.
chore-at-risk = { $title }, to be finished by { $deadline }: { $matches }.
chore-needs-award = { $title }: game { $game } is over, but does not decide { $players }. Please award the match.
chore-idle = { $days ->
    [one] No ladder game for { $days } day: { $names }.
   *[other] No ladder game for { $days } days: { $names }.
}
chore-unknown-on-ladder = Playing in the ladder, with their ECF membership unknown: { $names }.
chore-unknown = Playing in { $title }, with their ECF membership unknown: { $names }.
