"""What goes with resetting a password by a link."""

from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.http import HttpRequest

from judge.accounts.models import User
from judge.accounts.rate_limits import forget_guesses


def recover_account(request: HttpRequest, user: User) -> None:
    """Call it before the password is set. Whoever had the account may have kept a way in."""
    forget_guesses(request, user.pk)
    if SocialAccount.objects.filter(user=user).delete()[0]:
        messages.warning(
            request, "Logging in through other sites is now off. Connect them again under Account."
        )
    if user.api_tokens.exists():
        messages.warning(request, "Your API tokens are revoked. Make new ones under Account.")
