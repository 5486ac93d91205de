description: Two pixels that already have the new colour.
hint: If painting changes nothing, two neighbours can send you back and forth for ever.
