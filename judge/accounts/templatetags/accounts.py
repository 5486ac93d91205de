"""Tags for signing up, and for logging in through other sites."""

from dataclasses import dataclass

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from django import template
from django.conf import settings

register = template.Library()


@dataclass(frozen=True)
class OfferedProvider:
    """`accounts` are those that the visitor has connected."""

    id: str
    name: str
    address: str
    accounts: list[SocialAccount]


@register.simple_tag
def signup_mode() -> str:
    """open, oidc or closed."""
    return str(settings.SIGNUP)


@register.simple_tag(takes_context=True)
def offered_providers(context: template.RequestContext) -> list[OfferedProvider]:
    if not settings.SOCIALACCOUNT_PROVIDERS:
        return []
    request = context.request
    own = list(SocialAccount.objects.filter(user=request.user.pk))
    return [
        OfferedProvider(
            provider.sub_id,
            provider.name,
            provider.get_login_url(request),
            [account for account in own if account.provider == provider.sub_id],
        )
        for provider in get_adapter().list_providers(request)
    ]


@register.simple_tag
def has_mail_server() -> bool:
    return bool(settings.HAS_MAIL_SERVER)
