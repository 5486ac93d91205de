"""Records a solution's steps. An ordinary run imports none of this."""
