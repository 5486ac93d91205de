"""What goes with resetting a password by a link."""

from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.http import HttpRequest

from judge.accounts.models import User
from judge.accounts.rate_limits import forget_guesses


def recover_account(request: HttpRequest, user: User) -> None:
    """Someone else may have made the account with this person's address, and kept a way in."""
    forget_guesses(request, user.pk)
    if SocialAccount.objects.filter(user=user).delete()[0]:
        messages.warning(
            request, "Logging in through other sites is now off. Connect them again under Account."
        )
    # They are kept, as a person whom an admin added may get a token before a password.
    if user.api_tokens.exists():
        messages.warning(request, "Your API tokens still work. Revoke any that you do not know.")
