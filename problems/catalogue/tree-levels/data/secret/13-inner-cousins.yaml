description: Two arms that lean towards each other, and would cross on paper.
hint: Everything below a left child comes before everything below its right sibling.
